package preview

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"testing"
	"time"

	"cubber/model"
)

// corridor looks east along three cells, of which the last holds the tile.
func corridor(art *Art, format model.Format, tile model.Tile) View {
	level := levelOf(format, "11111", "00"+string(rune(tile))+"01", "11111")
	return View{Level: level, Art: art, Eye: model.PoseAt(model.Cell{Y: 1}, model.East)}
}

// inBothViews draws a view, and its level from above.
func inBothViews(v View) [2]*image.RGBA {
	top := Top{Level: v.Level, Art: v.Art, Viewport: Viewport{Cell: 32}, Reveal: v.Reveal, ExitOpen: v.ExitOpen, Motion: v.Motion}
	return [2]*image.RGBA{firstPerson(v, 160, 120), fromAbove(top, 160, 96)}
}

func shows(img *image.RGBA, c color.RGBA) bool {
	return bytes.Contains(img.Pix, []byte{c.R, c.G, c.B, c.A})
}

func TestEveryLetterHasItsOwnLookInBothViews(t *testing.T) {
	art, seen := telltaleArt(), map[string]model.Tile{}
	for _, tile := range model.ParseTiles("01CEDHKTBGMZ34") {
		view := corridor(art, model.Ber, tile)
		view.Reveal = true
		for i, img := range inBothViews(view) {
			if other, ok := seen[string(img.Pix)]; ok {
				t.Errorf("in view %d, %v looks like %v", i, tile, other)
			}
			seen[string(img.Pix)] = tile
		}
	}
}

func TestEveryBonusRoleHasABuiltInImage(t *testing.T) {
	for _, role := range model.CustomRoles() {
		tile := NewArt(Look{}).appearanceOf(model.CustomTile{Letter: 'Q', Role: role}, 0)
		if tile.frames == nil && tile.floor == nil && role != model.Secret { // A secret wall shows the level's own wall.
			t.Errorf("a %v has no image", role)
		}
	}
}

func TestAShutSecretIsAWallUnlessRevealed(t *testing.T) {
	art := telltaleArt()
	for _, format := range []model.Format{model.Ber, model.Cub} {
		secret, wall := inBothViews(corridor(art, format, 'H')), inBothViews(corridor(art, format, '1'))
		for i := range secret {
			if !bytes.Equal(secret[i].Pix, wall[i].Pix) {
				t.Errorf("in view %d of a %s, the secret shows", i, format)
			}
		}
	}
}

func TestOwnFramesAnimateInBothViews(t *testing.T) {
	colours := []color.RGBA{{1, 200, 3, 255}, {200, 2, 100, 255}}
	for _, tile := range model.ParseTiles("DHKTBG34") {
		art := NewArt(Look{Tiles: map[model.Tile][]image.Image{tile: {plain(colours[0]), nil, plain(colours[1])}}})
		view := corridor(art, model.Cub, tile)
		for step := range 3 {
			view.Motion.Time = time.Duration(step) * frameTime
			for i, img := range inBothViews(view) {
				if !shows(img, colours[step%2]) || shows(img, colours[1-step%2]) {
					t.Errorf("in view %d, %v has the wrong frame at step %d", i, tile, step)
				}
			}
		}
	}
}

func TestAGamesOwnStandardSpritesAreUsed(t *testing.T) {
	own := color.RGBA{1, 200, 3, 255}
	standard := func(role model.Role) Look { return Look{Standard: map[model.Role]image.Image{role: plain(own)}} }
	for tile, look := range map[model.Tile]Look{'1': standard(model.Wall), '0': standard(model.Floor),
		'P': standard(model.Spawn), 'C': standard(model.Collectible), 'E': standard(model.Exit)} {
		view := corridor(NewArt(look), model.Ber, tile)
		if views := inBothViews(view); !shows(views[1], own) || shows(views[0], own) != (tile == 'C' || tile == 'E') {
			t.Errorf("%v is drawn wrongly", tile)
		}
	}
	view := corridor(NewArt(Look{OpenExit: plain(own)}), model.Ber, 'E')
	for _, view.ExitOpen = range []bool{false, true} {
		for i, img := range inBothViews(view) {
			if shows(img, own) != view.ExitOpen {
				t.Errorf("view %d has the wrong exit when open is %v", i, view.ExitOpen)
			}
		}
	}
}

func TestADoorIsSetBackAndPicksTheCellBeforeIt(t *testing.T) {
	door := color.RGBA{1, 200, 3, 255}
	view := corridor(NewArt(Look{Tiles: map[model.Tile][]image.Image{'D': {plain(door)}}}), model.Cub, 'D')
	view.FieldOfView = math.Pi / 2
	// The leaf is 1.95 cells away, so it measures 195/1.95 pixels.
	img := firstPerson(view, 390, 200)
	if pixels := bytes.Count(img.Pix, []byte{1, 200, 3, 255}); pixels != 100*100 {
		t.Errorf("the door has %d pixels", pixels)
	}
	hit, before, _ := Pick(view, img.Rect.Size(), image.Pt(195, 100))
	if hit != (model.Cell{X: 2, Y: 1}) || before != (model.Cell{X: 1, Y: 1}) {
		t.Errorf("picked %v, with %v before it", hit, before)
	}
}

func TestHalfClearSpritesBlendInOrder(t *testing.T) {
	art := NewArt(Look{Tiles: map[model.Tile][]image.Image{'G': {plain(color.RGBA{B: 200, A: 255})}, 'M': {plain(color.RGBA{R: 128, A: 128})}}})
	view := corridor(art, model.Cub, 'G')
	for x, want := range map[float64]color.RGBA{2.3: {128, 0, 100, 255}, 2.7: {0, 0, 200, 255}} {
		view.Motion.Figures = []Figure{{X: x, Y: 1.5, Tile: 'M'}}
		if got := firstPerson(view, 100, 100).RGBAAt(50, 50); got != want {
			t.Errorf("with the figure at %v: got %v, want %v", x, got, want)
		}
	}
}

func TestEachSwitchChangesTheView(t *testing.T) {
	base, seen := corridor(telltaleArt(), model.Cub, 'K'), map[string]string{}
	for name, change := range map[string]func(*View){
		"nothing":  func(*View) {},
		"shaded":   func(v *View) { v.Shaded = true },
		"surfaces": func(v *View) { v.Effects.Surfaces = true },
		"sky":      func(v *View) { v.Effects.Sky = true },
		"later":    func(v *View) { v.Motion.Time = frameTime },
		"figure":   func(v *View) { v.Motion.Figures = []Figure{{X: 2, Y: 1.5, Tile: 'M'}} },
		"hurt":     func(v *View) { v.Motion.Figures = []Figure{{X: 2, Y: 1.5, Tile: 'M', Hurt: true}} },
	} {
		view := base
		change(&view)
		picture := string(firstPerson(view, 160, 120).Pix)
		if other, ok := seen[picture]; ok {
			t.Errorf("%q looks like %q", name, other)
		}
		seen[picture] = name
	}
}

func TestTheSkyTurnsWithTheEyeButNeverComesNearer(t *testing.T) {
	view := View{Level: levelOf(model.Cub, "0"), Art: telltaleArt(), Effects: Effects{Sky: true}, Eye: model.Pose{Angle: 0.3}}
	before := firstPerson(view, 101, 80)
	view.Eye.X, view.Lift = 40, 0.3
	if !bytes.Equal(before.Pix, firstPerson(view, 101, 80).Pix) {
		t.Error("it moved with the eye")
	}
	// Turning towards the last column brings the sky just above its horizon to the middle.
	for range 20 {
		before = firstPerson(view, 101, 80)
		view.Eye.Angle += math.Atan(math.Tan(FieldOfView/2) * 100 / 101)
		if got, want := firstPerson(view, 101, 80).RGBAAt(50, 37), before.RGBAAt(100, 37); got != want {
			t.Errorf("at %v the middle is %v, want %v", view.Eye.Angle, got, want)
		}
	}
}

func TestEnclosedSpacesAreDrawnAsFloor(t *testing.T) {
	art := telltaleArt()
	pictures := func(spaceIsFloor bool, row string) [3]*image.RGBA {
		level := levelOf(model.Cub, "11111", row, "11111")
		level.Rules.SpaceIsFloor = spaceIsFloor
		both := inBothViews(View{Level: level, Art: art, Eye: model.PoseAt(model.Cell{X: 1, Y: 1}, model.East)})
		return [3]*image.RGBA{both[0], both[1], fromAbove(Top{Level: level, Art: art, Viewport: Viewport{Cell: 2}}, 10, 6)}
	}
	spaces, zeros, empty := pictures(true, "1  1 "), pictures(false, "1001 "), pictures(false, "1  1 ")
	for i := range spaces {
		if !bytes.Equal(spaces[i].Pix, zeros[i].Pix) || i > 0 && bytes.Equal(spaces[i].Pix, empty[i].Pix) {
			t.Errorf("in view %d, the spaces do not look like floor", i)
		}
	}
}

func TestTheLettersOfTwoDirectionsHaveDifferentSwatches(t *testing.T) {
	level := levelOf(model.Cub, "0").WithRules(model.Rules{Custom: &model.Custom{Tiles: []model.CustomTile{
		{Letter: '|', Role: model.Door, Between: model.NorthSouth}, {Letter: '-', Role: model.Door, Between: model.WestEast},
	}}})
	var view TopView
	art := telltaleArt()
	if bytes.Equal(view.Swatch(level, art, '|', 32).Pix, view.Swatch(level, art, '-', 32).Pix) {
		t.Error("they look the same")
	}
}
