package play_test

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"cubber/model"
	"cubber/model/play"
)

func event(kind play.EventKind, x int, tile model.Tile) play.Event {
	return play.Event{Kind: kind, Cell: column(x), Tile: tile}
}

func TestEventsTellTheRunInOrder(t *testing.T) {
	want := []play.Event{
		event(play.PlayerMoved, 1, 'C'), event(play.TileTaken, 1, 'C'),
		event(play.DoorOpened, 2, 'D'), event(play.PlayerMoved, 2, 'D'),
		event(play.PlayerHurt, 3, 'T'), event(play.PlayerMoved, 3, 'T'), // the trap hurts halfway through the move
		event(play.PlayerMoved, 4, 'E'), event(play.PlayerWon, 4, 'E'),
	}
	first := start(t, bonus("PCDTE"))
	for name, g := range map[string]play.Game{
		"step":   first.Step(taps("RRRR"), time.Minute),
		"switch": first.Step(taps("RRRR"), 0).Switched(),
	} {
		if !slices.Equal(g.Events(), want) {
			t.Errorf("%s: got %v, want %v", name, g.Events(), want)
		}
	}
	watched := first.Replay([]model.Cell{column(0), column(1), column(2), column(3), column(4)}).Step(time.Minute).Game().Events()
	if len(watched) != len(want)-1 || watched[len(watched)-1] != want[len(want)-1] {
		t.Errorf("a replay, which nothing hurts, reports %v", watched)
	}
}

func TestEventsOfADoorAndOfLosing(t *testing.T) {
	past := start(t, bonus("PD00")).Step(taps("RRR"), time.Second)
	if got := wait(past, time.Minute).Events(); !slices.Equal(got, []play.Event{event(play.DoorClosed, 1, 'D')}) {
		t.Errorf("behind the player: %v", got)
	}
	want := append(slices.Repeat([]play.Event{event(play.PlayerHurt, 0, 'X')}, play.FullLife), event(play.PlayerLost, 0, 'P'))
	want[0].Cell = column(1) // The first touch comes from the next cell.
	if got := wait(start(t, bonus("P0X")), time.Minute).Events(); !slices.Equal(got, want) {
		t.Errorf("caught by a chaser: %v", got)
	}
}

func TestNoEventIsReportedTwice(t *testing.T) {
	for _, row := range []string{"PC0", "PCE"} {
		level := bonus(row)
		g := start(t, level).Step(taps("RR"), time.Second)
		for i, next := range []play.Game{wait(g, frame), g.Switched(), g.Turned(1), g.Tilted(1), g.WithLevel(level), g.Replay(nil).Game()} {
			if len(g.Events()) == 0 || len(next.Events()) > 0 {
				t.Errorf("%s: call %d reports %v after %v", row, i, next.Events(), g.Events())
			}
		}
	}
}

func TestEventsAddUpToTheGameAtAnyFrameRate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first, count := start(t, anyLevel(t)), map[play.EventKind]int{}
		g := first
		for range 10 {
			in, cut := anyInput(t), time.Duration(rapid.Int64Range(0, 1e9).Draw(t, "cut"))
			early := g.Step(in, cut)
			late := early.Step(play.Input{Motion: in.Motion, Crouch: in.Crouch}, time.Second-cut)
			whole := g.Step(in, time.Second)
			if parted := slices.Concat(early.Events(), late.Events()); !slices.Equal(parted, whole.Events()) {
				t.Fatalf("in two frames: %v, in one: %v", parted, whole.Events())
			}
			g = whole.Switched()
			for _, e := range slices.Concat(whole.Events(), g.Events()) {
				count[e.Kind]++
			}
		}
		if count[play.PlayerMoved] != g.Moves || count[play.PlayerHurt] != play.FullLife-g.Life ||
			count[play.TileTaken] != first.Left-g.Left+g.Picked || (count[play.PlayerLost] == 1) != g.Lost() {
			t.Fatalf("events %v for %+v", count, g)
		}
	})
}
