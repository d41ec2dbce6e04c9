package preview

import (
	"bytes"
	"math"
	"runtime"
	"testing"
	"time"

	"cubber/model"
)

// rooms is a level of rooms 7 cells a side, with a doorway 2 wide in each wall.
func rooms(side int) *model.Level {
	return withBonus(model.Build(model.Cub, side, side, func(c model.Cell) model.Tile {
		border := c.X == 0 || c.Y == 0 || c.X == side-1 || c.Y == side-1
		doorway := c.X%8 == 3 || c.X%8 == 4 || c.Y%8 == 3 || c.Y%8 == 4
		if border || (c.X%8 == 0 || c.Y%8 == 0) && !doorway {
			return '1'
		}
		return '0'
	}))
}

// plainScene is the scene of the C baseline if its side is 24.
func plainScene(side int) View {
	middle := float64(side/16*8) + 4.5
	return View{Level: rooms(side), Art: telltaleArt(), Eye: model.Pose{X: middle, Y: middle}}
}

// effectsScene adds textured surfaces, shading, and 20 sprites in the room of the eye.
func effectsScene(side int) View {
	v := plainScene(side)
	v.Shaded, v.Effects = true, Effects{Surfaces: true}
	for i := range 20 {
		dx, dy := model.Pose{Angle: float64(i) * math.Pi / 10}.Forward()
		distance := 2 + float64(i%2)
		v.Motion.Figures = append(v.Motion.Figures, Figure{X: v.Eye.X + dx*distance, Y: v.Eye.Y + dy*distance, Tile: model.Tile("GMZB"[i%4])})
	}
	return v
}

func BenchmarkRaycast1080p(b *testing.B)                { benchmarkRaycast(b, plainScene(24)) }
func BenchmarkRaycastEffects1080p(b *testing.B)         { benchmarkRaycast(b, effectsScene(24)) }
func BenchmarkRaycastLargeMap1080p(b *testing.B)        { benchmarkRaycast(b, plainScene(1000)) }
func BenchmarkRaycastEffectsLargeMap1080p(b *testing.B) { benchmarkRaycast(b, effectsScene(1000)) }

func benchmarkRaycast(b *testing.B, view View) {
	var r Raycaster
	dst := canvasOf(1920, 1080)
	draw := func() {
		view.Eye = view.Eye.Turned(0.9 * math.Pi / 180)
		r.Draw(dst, view)
	}
	for range 400 { // one turn grows the buffers
		draw()
	}
	b.ReportAllocs()
	b.ResetTimer()
	for range b.N { // with b.Loop, the first of -cpu 1,2 would run on both cores
		draw()
	}
}

// testing.AllocsPerRun would not do, since it runs on one core.
func TestAFrameAllocatesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	var r Raycaster
	dst, view := canvasOf(640, 400), effectsScene(24)
	view.Effects.Sky, view.Highlight = true, &model.Cell{X: 12, Y: 10}
	// Each worker's buffers and the runtime's pools grow at first, for as long as the scheduler has it.
	const tries, frames = 100, 20
	var before, after runtime.MemStats
	for range tries {
		runtime.ReadMemStats(&before)
		for range frames {
			r.Draw(dst, view)
		}
		runtime.ReadMemStats(&after)
		if after.Mallocs == before.Mallocs {
			return
		}
	}
	t.Errorf("still %d allocations in %d frames", after.Mallocs-before.Mallocs, frames)
}

func TestSeveralCoresDrawTheSameAndLeaveNoGoroutine(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	view := effectsScene(24)
	alone, goroutines := firstPerson(view, 1100, 700), runtime.NumGoroutine()
	runtime.GOMAXPROCS(maxWorkers)
	if !bytes.Equal(alone.Pix, firstPerson(view, 1100, 700).Pix) {
		t.Error("the pictures differ")
	}
	for deadline := time.Now().Add(10 * time.Second); runtime.NumGoroutine() > goroutines; runtime.Gosched() {
		if time.Now().After(deadline) {
			t.Fatal("a goroutine outlives its frame")
		}
	}
}
