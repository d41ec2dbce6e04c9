package frames

import (
	"testing"
	"time"
)

const ms = time.Millisecond

// machine takes some time to draw every pixel, some to upload them all, and some whatever it draws.
type machine struct{ drawing, upload, other time.Duration }

// run feeds an autoResolution a machine's frames, and returns how many were late.
func (m machine) run(r *autoResolution, frames int) (late int) {
	for range frames {
		pixels := r.scale() * r.scale()
		frame := time.Duration(float64(m.drawing+m.upload)*pixels) + m.other
		if frame > lateFrame {
			late++
		}
		r.observe(max(frame, time.Second/60), time.Duration(float64(m.drawing)*pixels))
	}
	return late
}

func TestTheResolutionSettlesOnTheSharpestPictureThatKeepsUp(t *testing.T) {
	for m, want := range map[machine]float64{
		{drawing: 12 * ms, other: 4 * ms}: 1,
		{drawing: 20 * ms, other: 4 * ms}: 0.75,
		{drawing: 40 * ms, other: 4 * ms}: 0.5,
		{drawing: time.Second}:            0.25,
		{drawing: 2 * ms, other: 40 * ms}: 1, // Drawing is not what is slow.
	} {
		var r autoResolution
		m.run(&r, 600)
		if r.scale() != want {
			t.Errorf("%+v: scale %v, want %v", m, r.scale(), want)
		}
		(machine{drawing: 5 * ms}).run(&r, 3000)
		if r.scale() != 1 {
			t.Errorf("%+v: with the load gone, scale %v", m, r.scale())
		}
	}
}

func TestTheResolutionIgnoresSingleSlowFrames(t *testing.T) {
	var r autoResolution
	for range 50 {
		machine{drawing: 100 * ms}.run(&r, 1)
		(machine{drawing: 8 * ms}).run(&r, 9)
		if r.scale() != 1 {
			t.Fatalf("scale %v", r.scale())
		}
	}
}

func TestTheResolutionRetriesEverMoreRarely(t *testing.T) {
	var r autoResolution
	if late := (machine{drawing: 8 * ms, upload: 14 * ms}).run(&r, 6000); late > 300 {
		t.Errorf("%d of 6000 frames were late", late)
	}
}
