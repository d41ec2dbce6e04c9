package fit

import (
	"strings"
	"testing"

	"cubber/model"
)

func TestStartingAtMovesThePlayerOrSaysWhyNot(t *testing.T) {
	const behindExit = "1111111/1PC0E01/1111111"
	for _, c := range []struct {
		format model.Format
		rows   string
		pose   model.Pose
		rules  model.Rules
		want   string
	}{
		{model.Cub, "11111/1N001/11111", model.Pose{X: 3.9, Y: 1.1, Angle: 0.8}, model.Rules{}, "11111/100E1/11111"},
		{model.Cub, "11111/1N001/11111", model.Pose{X: 1.5, Y: 1.5, Angle: 4}, model.Rules{}, "11111/1W001/11111"},
		{model.Cub, "11111/1NS01/11111", model.Pose{X: 3.5, Y: 1.5, Angle: 6}, model.Rules{}, "11111/100N1/11111"},
		{model.Cub, "11111/10001/11111", model.Pose{X: 2.5, Y: 1.5, Angle: 3}, model.Rules{}, "11111/10S01/11111"},
		{model.Cub, "11111/1N000/11111", model.Pose{X: 2.5, Y: 1.5}, model.Rules{}, "11111/10N00/11111"}, // It was open before.
		{model.Cub, "11111/1N001/11111", model.Pose{X: 0.5, Y: 1.5}, model.Rules{}, "cell 0,1 is a wall"},
		{model.Cub, " 1111/ 1N01/ 1111", model.Pose{X: 0.5, Y: 1.5}, model.Rules{}, "cell 0,1 is outside the map"},
		{model.Ber, behindExit, model.Pose{X: -0.5, Y: 1.5}, model.Rules{}, "cell -1,1 is outside the map"},
		{model.Ber, behindExit, model.Pose{X: 3.5, Y: 1.5, Angle: 2}, model.Rules{}, "1111111/10CPE01/1111111"},
		{model.Ber, behindExit, model.Pose{X: 2.5, Y: 1.5}, model.Rules{}, "the player would replace the collectible in cell 2,1"},
		{model.Ber, behindExit, model.Pose{X: 5.5, Y: 1.5}, model.Rules{}, "with the player in cell 5,1, the level would not be valid: "},
		{model.Ber, behindExit, model.Pose{X: 5.5, Y: 1.5}, model.Rules{ExitPassable: true}, "1111111/10C0EP1/1111111"},
	} {
		rows := strings.Split(c.rows, "/")
		level := model.Build(c.format, len(rows[0]), len(rows), func(at model.Cell) model.Tile { return model.Tile(rows[at.Y][at.X]) })
		moved, err := StartingAt(level, c.pose, c.rules)
		if err != nil {
			if !strings.HasPrefix(err.Error(), c.want) {
				t.Errorf("%s from %v: %v, want %s", c.rows, c.pose, err, c.want)
			}
			continue
		}
		for y, row := range moved.Rows {
			rows[y] = string(model.AppendTiles(nil, row.Tiles))
		}
		if got := strings.Join(rows, "/"); got != c.want {
			t.Errorf("%s from %v gives %s, want %s", c.rows, c.pose, got, c.want)
		}
	}
}
