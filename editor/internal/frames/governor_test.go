package frames

import (
	"testing"
	"time"
)

const ms = time.Millisecond

// machine takes some time to draw every pixel, some to upload them all, and some whatever it draws.
type machine struct{ drawing, upload, other time.Duration }

// run feeds a governor a machine's frames, and returns how many were late.
func (m machine) run(g *governor, frames int) (late int) {
	for range frames {
		pixels := g.sharpness() * g.sharpness()
		frame := time.Duration(float64(m.drawing+m.upload)*pixels) + m.other
		if frame > lateFrame {
			late++
		}
		g.observe(max(frame, time.Second/60), time.Duration(float64(m.drawing)*pixels))
	}
	return late
}

func TestTheGovernorSettlesOnTheSharpestPictureThatKeepsUp(t *testing.T) {
	for m, want := range map[machine]float64{
		{drawing: 12 * ms, other: 4 * ms}: 1,
		{drawing: 20 * ms, other: 4 * ms}: 0.75,
		{drawing: 40 * ms, other: 4 * ms}: 0.5,
		{drawing: time.Second}:            0.25,
		{drawing: 2 * ms, other: 40 * ms}: 1, // drawing is not to blame
	} {
		var g governor
		if m.run(&g, 600); g.sharpness() != want {
			t.Errorf("%+v: sharpness %v, want %v", m, g.sharpness(), want)
		}
		if (machine{drawing: 5 * ms}).run(&g, 3000); g.sharpness() != 1 {
			t.Errorf("%+v: with the load gone, sharpness %v", m, g.sharpness())
		}
	}
}

func TestTheGovernorIgnoresHiccups(t *testing.T) {
	var g governor
	for range 50 {
		machine{drawing: 100 * ms}.run(&g, 1)
		if (machine{drawing: 8 * ms}).run(&g, 9); g.sharpness() != 1 {
			t.Fatalf("sharpness %v", g.sharpness())
		}
	}
}

func TestTheGovernorRetriesEverMoreRarely(t *testing.T) {
	var g governor
	if late := (machine{drawing: 8 * ms, upload: 14 * ms}).run(&g, 6000); late > 300 {
		t.Errorf("%d of 6000 frames were late", late)
	}
}
