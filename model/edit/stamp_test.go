package edit_test

import (
	"testing"

	"cubber/model/edit"
)

func TestStamping(t *testing.T) {
	for _, c := range []struct {
		name, stamp, level string
		from, to           int
		mirror             bool
		want               string
	}{
		{"copies lie edge to edge", "1CC", "00000000", 1, 6, false, "1CC1CC1C"},
		{"also to the left", "1CC", "00000000", 6, 3, false, "001CC1CC"},
		{"the edge cuts it off", "1CC", "0000", 0, 0, false, "CC00"},
		{"the player moves", "1P", "P00000", 3, 5, false, "00101P"},
		{"a player that is cut off stays", "P1", "000P", 0, 0, false, "100P"},
		{"the player is not mirrored", "1P", "000000", 1, 1, true, "1P0001"},
		{"far outside", "1", "00", -1 << 30, -1 << 20, false, "00"},
	} {
		stamp, d := ber(c.stamp), edit.NewDocument(ber(c.level))
		pen := edit.Pen{Tool: edit.Stamp, Clip: edit.Copy(stamp, edit.SelectAll(stamp)), MirrorAcross: c.mirror}
		drag(d, pen, edit.Modifiers{}, at(c.from, 0), at(c.to, 0))
		want(t, c.name, rows(d.Level()), c.want)
		d.Undo()
		want(t, c.name+", undone", rows(d.Level()), c.level)
	}
}
