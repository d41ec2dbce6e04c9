package rayinfo

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"cubber/model"
	"cubber/preview"
)

var plainSkin = model.Skin{Walls: [4]model.Element{"NO", "EA", "SO", "WE"}}

func levelOf(rows ...string) *model.Level {
	return model.Build(model.Cub, len(rows[0]), len(rows), func(c model.Cell) model.Tile { return model.Tile(rows[c.Y][c.X]) })
}

// numbered returns a texture whose pixels tell their wall and their column.
func numbered(wall model.Direction, width int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, 1))
	for x := range width {
		img.SetRGBA(x, 0, color.RGBA{uint8(wall), uint8(x >> 8), uint8(x), 0xFF})
	}
	return img
}

func lookOf(widths [4]int) (look preview.Look) {
	for d, width := range widths {
		look.Walls[d] = numbered(model.Direction(d), width)
	}
	return look
}

// meeting is where a line from the eye meets a face.
type meeting struct {
	cell           model.Cell
	heading        model.Direction
	length, across float64
}

// nearestFace walks no grid: it intersects the line with all four faces of every wall.
func nearestFace(level *model.Level, eye model.Pose, angle float64) meeting {
	dx, dy := math.Sin(angle), -math.Cos(angle)
	nearest := meeting{length: math.Inf(1)}
	for cell := range level.Find(model.Wall) {
		x, y := float64(cell.X)-eye.X, float64(cell.Y)-eye.Y
		for heading, ends := range map[model.Direction][4]float64{ // Each goes from the viewer's left to the right.
			model.North: {x, y + 1, 1, 0}, model.East: {x, y, 0, 1}, model.South: {x + 1, y, -1, 0}, model.West: {x + 1, y + 1, 0, -1},
		} {
			turn := dx*ends[3] - dy*ends[2]
			length, across := (ends[0]*ends[3]-ends[1]*ends[2])/turn, (ends[0]*dy-ends[1]*dx)/turn
			if length > 0 && length < nearest.length && across >= 0 && across < 1 {
				nearest = meeting{cell, heading, length, across}
			}
		}
	}
	return nearest
}

func TestARayAgreesWithGeometryAndWithThePicture(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	level := levelOf("11111111", "10000101", "10100001", "10001001", "11000001", "11111111")
	widths := [4]int{64, 37, 1, 1500}
	look, cache, raycaster := lookOf(widths), new(preview.Cache), new(preview.Raycaster)
	for range 300 {
		look.FieldOfView = 20 + dice.IntN(130)
		for d := range look.MirroredWalls {
			look.MirroredWalls[d] = dice.IntN(2) == 0
		}
		view := preview.View{Level: level, Art: cache.NewArt(look), Eye: model.Pose{Angle: dice.Float64() * 7}}
		for level.At(view.Eye.Cell()) != '0' {
			view.Eye.X, view.Eye.Y = dice.Float64()*8, dice.Float64()*6
		}
		columns := 1 + dice.IntN(300)
		column := dice.IntN(columns)
		aside := math.Atan((float64(2*column+1)/float64(columns) - 1) * math.Tan(float64(look.FieldOfView)*math.Pi/360))
		want := nearestFace(level, view.Eye, view.Eye.Angle+aside)
		if look.MirroredWalls[want.heading] {
			want.across = 1 - want.across
		}

		got := At(raycaster, view, column, columns)
		x, y := got.End()
		sin, cos := math.Sincos(view.Eye.Angle + aside)
		if !got.Hit || got.Cell != want.cell || got.Heading != want.heading ||
			math.Abs(got.Distance-want.length*math.Cos(aside)) > 1e-3 ||
			math.Hypot(x-view.Eye.X-sin*want.length, y-view.Eye.Y+cos*want.length) > 1e-2 ||
			got.TextureWidth != widths[want.heading] || got.TextureColumn != int(want.across*float64(widths[want.heading])) {
			t.Fatalf("got %+v, want %+v", got, want)
		}

		picture := image.NewRGBA(image.Rect(0, 0, columns, 1))
		raycaster.Draw(picture, view)
		drawn, isReduced := picture.RGBAAt(column, 0), got.TextureWidth > 1024
		if !isReduced && drawn != (color.RGBA{uint8(got.Heading), 0, uint8(got.TextureColumn), 0xFF}) {
			t.Fatalf("the picture has %v for %+v", drawn, got)
		}
	}
}

func TestTheFactsOfARayThatIsWorkedOutByHand(t *testing.T) {
	level, look := levelOf("11111", "10001", "10001", "10001", "11111"), lookOf([4]int{64, 64, 64, 64})
	look.FieldOfView = 90
	view := preview.View{Level: level, Art: preview.NewArt(look), Eye: model.Pose{X: 2.1, Y: 3}}
	want := Facts{Column: "1 of 2 (camera x 0.500)", Start: "x 2.100, y 3.000", Direction: "x 0.500, y -1.000", Cell: "x 3, y 0",
		Side: "1: south face; looking north shows NO", Perpendicular: "2.000", StraightLine: "2.236", TextureColumn: "6 of 64"}
	if got := At(new(preview.Raycaster), view, 1, 2).Facts(level, plainSkin); got != want {
		t.Errorf("got %+v", got)
	}

	look.MirroredWalls[model.West] = true
	swapped := model.Skin{Walls: [4]model.Element{"NO", "WE", "SO", "EA"}, MirroredWalls: look.MirroredWalls}
	view.Art, view.Eye = preview.NewArt(look), model.Pose{X: 2.5, Y: 2.1, Angle: 3 * math.Pi / 2}
	want = Facts{Column: "0 of 1 (camera x 0.000)", Start: "x 2.500, y 2.100", Direction: "x -1.000, y 0.000", Cell: "x 0, y 2",
		Side: "0: east face; looking west shows EA", Perpendicular: "1.500", StraightLine: "1.500", TextureColumn: "6 of 64 (mirrored)"}
	if got := At(new(preview.Raycaster), view, 0, 1).Facts(level, swapped); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestTheSideNamesWhereABonusTileGetsItsTexture(t *testing.T) {
	rules := model.Rules{Custom: &model.Custom{
		Tiles:   []model.CustomTile{{Letter: 'D', Role: model.Door, Header: "DO"}, {Letter: '3', Role: model.Wall}},
		Headers: []model.CustomHeader{{ID: "DO", Kind: model.TextureValue}},
	}}
	look := lookOf([4]int{64, 64, 64, 64})
	look.Tiles = map[model.Tile][]image.Image{'D': {numbered(0, 10)}, '3': {numbered(0, 20)}}
	for row, want := range map[string][2]string{
		"0D1": {"0: west face; looking east shows DO", "5 of 10"},
		"031": {"0: west face; looking east shows tile 3", "11 of 20"},
		"000": {"", ""},
	} {
		level := levelOf("111", row, "111").WithRules(rules).WithValue("DO", "door.xpm")
		view := preview.View{Level: level, Art: preview.NewArt(look), Eye: model.Pose{X: 0.5, Y: 1.57, Angle: math.Pi / 2}}
		if got := At(new(preview.Raycaster), view, 0, 1).Facts(level, plainSkin); [2]string{got.Side, got.TextureColumn} != want {
			t.Errorf("%s: got %+v", row, got)
		}
	}
}
