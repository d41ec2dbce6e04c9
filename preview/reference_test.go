package preview

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"cubber/assets"
	"cubber/model"
)

// The reference renderer shares no code with the raycaster. It lists every upright
// panel of the level, and for every pixel intersects a line of sight with them all.

type vector struct{ x, y float64 }

func (a vector) plus(b vector, times float64) vector { return vector{a.x + b.x*times, a.y + b.y*times} }
func (a vector) cross(b vector) float64              { return a.x*b.y - a.y*b.x }

// panel is seen from the side on which left is to the left.
type panel struct {
	left, right vector
	height      float64
	from, to    float64 // the part of the picture's width that it shows
	picture     image.Image
	cell        model.Cell
}

type reference struct {
	View
	look              Look
	size              image.Point
	eye, ahead, right vector
	panels            []panel
}

func newReference(v View, look Look, size image.Point) *reference {
	sin, cos := math.Sincos(v.Eye.Angle)
	r := &reference{v, look, size, vector{v.Eye.X, v.Eye.Y}, vector{sin, -cos}, vector{cos, sin}, nil}
	jamb := assets.Sprite(assets.Jamb)
	for y, row := range v.Level.Rows {
		for x, tile := range row.Tiles {
			cell := model.Cell{X: x, Y: y}
			faces, open := look.Walls, v.Motion.Open(cell)
			if own := look.Tiles[tile]; own != nil {
				faces = [4]image.Image{own[0], own[0], own[0], own[0]}
			}
			inset := map[model.Tile]float64{'D': 0.45}[tile]
			switch {
			case tile == '1' || tile == '3':
				for _, d := range model.Directions() {
					if v.Level.At(cell.Step(d.Turn(2))) == 'D' {
						faces[d] = jamb
					}
				}
				r.addBox(cell, faces, vector{}, vector{1, 1}, vector{})
			case (tile == 'D' || tile == 'H') && v.Level.At(cell.Step(model.West)) == '1':
				r.addBox(cell, faces, vector{open, inset}, vector{1, 1 - inset}, vector{open, 0})
			case tile == 'D' || tile == 'H':
				r.addBox(cell, faces, vector{inset, open}, vector{1 - inset, 1}, vector{0, open})
			case tile == 'B':
				r.addSprite(vector{float64(x) + 0.5, float64(y) + 0.5}, faces[0])
			}
		}
	}
	for _, f := range v.Motion.Figures {
		r.addSprite(vector{f.X, f.Y}, look.Tiles[f.Tile][0])
	}
	return r
}

func (r *reference) addBox(c model.Cell, faces [4]image.Image, low, high, slid vector) {
	at := func(x, y float64) vector { return vector{float64(c.X) + x, float64(c.Y) + y} }
	west, east, north, south := low.x-slid.x, high.x-slid.x, low.y-slid.y, high.y-slid.y
	r.panels = append(r.panels,
		panel{at(low.x, high.y), at(high.x, high.y), 1, west, east, faces[model.North], c},
		panel{at(low.x, low.y), at(low.x, high.y), 1, north, south, faces[model.East], c},
		panel{at(high.x, low.y), at(low.x, low.y), 1, 1 - east, 1 - west, faces[model.South], c},
		panel{at(high.x, high.y), at(high.x, low.y), 1, 1 - south, 1 - north, faces[model.West], c})
	for i, d := range []model.Direction{model.North, model.East, model.South, model.West} {
		if p := &r.panels[len(r.panels)-4+i]; r.look.MirroredWalls[d] {
			p.from, p.to = 1-p.from, 1-p.to
		}
	}
}

func (r *reference) addSprite(at vector, picture image.Image) {
	size := picture.Bounds().Size()
	longer := float64(max(size.X, size.Y))
	if half := float64(size.X) / longer / 2; at.plus(r.eye, -1).cross(r.right) >= 0.2 {
		cell := model.Cell{X: int(at.x), Y: int(at.y)}
		r.panels = append(r.panels, panel{at.plus(r.right, -half), at.plus(r.right, half), float64(size.Y) / longer, 0, 1, picture, cell})
	}
}

func texelAt(picture image.Image, u, v float64) color.RGBA {
	size := picture.Bounds().Size()
	return color.RGBAModel.Convert(picture.At(int(u*float64(size.X)), int(v*float64(size.Y)))).(color.RGBA)
}

// at returns the colour at a point of the picture, and the cell to pick there, if any.
func (r *reference) at(x, y float64) (color.RGBA, *model.Cell) {
	unit := math.Tan(cmp.Or(r.FieldOfView, float64(r.look.FieldOfView)*math.Pi/180)/2) * 2 / float64(r.size.X)
	sight := r.ahead.plus(r.right, (x-float64(r.size.X)/2)*unit)
	rise, eyeHeight := (float64(r.size.Y)*(0.5+r.Pitch)-y)*unit, 0.5+r.Lift
	type hit struct {
		distance float64
		colour   color.RGBA
		cell     *model.Cell
	}
	var hits []hit
	for i := range r.panels {
		p := &r.panels[i]
		along, offset := p.right.plus(p.left, -1), p.left.plus(r.eye, -1)
		facing := sight.cross(along)
		distance, u := offset.cross(along)/facing, offset.cross(sight)/facing
		if v := 1 - (eyeHeight+rise*distance)/p.height; facing > 0 && distance > 0 && u >= 0 && u < 1 && v >= 0 && v < 1 {
			if texel := texelAt(p.picture, p.from+u*(p.to-p.from), v); texel.A > 0 {
				hits = append(hits, hit{distance, texel, &p.cell})
			}
		}
	}
	if len(hits) > 0 {
		nearest := slices.MinFunc(hits, func(a, b hit) int { return cmp.Compare(a.distance, b.distance) })
		return nearest.colour, nearest.cell
	}
	if rise > 0 {
		spot := r.eye.plus(sight, (1-eyeHeight)/rise)
		return texelAt(r.look.CeilingTexture, spot.x-math.Floor(spot.x), spot.y-math.Floor(spot.y)), nil
	}
	spot, floor := r.eye.plus(sight, -eyeHeight/rise), r.look.FloorTexture
	cell := model.Cell{X: int(math.Floor(spot.x)), Y: int(math.Floor(spot.y))}
	if r.Level.At(cell) == '4' {
		floor = r.look.Tiles['4'][0]
	}
	return texelAt(floor, spot.x-float64(cell.X), spot.y-float64(cell.Y)), &cell
}

// agrees forgives a pixel whose middle is on an edge, where rounding decides.
func (r *reference) agrees(x, y int, accept func(color.RGBA, *model.Cell) bool) bool {
	const hair = 1e-3
	return slices.ContainsFunc([]vector{{}, {hair, hair}, {hair, -hair}, {-hair, hair}, {-hair, -hair}}, func(off vector) bool {
		return accept(r.at(float64(x)+0.5+off.x, float64(y)+0.5+off.y))
	})
}

// noise gives every texel its own colour, and leaves a share of them clear.
func noise(dice *rand.Rand, width, height int, holes float64) image.Image {
	img := canvasOf(width, height)
	recolour(img, img.Rect, func(_, _ int, _ pixel) pixel {
		if dice.Float64() < holes {
			return 0
		}
		return pixel(dice.Uint32()) | black
	})
	return img
}

func TestEveryPixelAndPickAgreesWithASlowRenderer(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	look := Look{
		Walls:        [4]image.Image{noise(dice, 64, 64, 0), noise(dice, 37, 5, 0), noise(dice, 1, 1, 0), noise(dice, 100, 300, 0)},
		FloorTexture: noise(dice, 13, 50, 0), CeilingTexture: noise(dice, 64, 3, 0),
		Tiles: map[model.Tile][]image.Image{
			'D': {noise(dice, 21, 30, 0)}, '3': {noise(dice, 9, 9, 0)}, '4': {noise(dice, 6, 7, 0)},
			'B': {noise(dice, 7, 11, 0.5)}, 'M': {noise(dice, 10, 6, 0.5)},
		},
	}
	level := levelOf(model.Cub,
		"111311111",
		"10B010B01",
		"1040D0401",
		"10B410001",
		"11D111H11",
		"100010B01",
		"1040H0010",
		"111110B00")
	cache, size := new(Cache), image.Pt(2*stripWidth+13, 45)
	between := func(low, high float64) float64 { return low + dice.Float64()*(high-low) }
	for scene := range 150 {
		look.FieldOfView = 30 + dice.IntN(100)
		for d := range look.MirroredWalls {
			look.MirroredWalls[d] = dice.IntN(2) == 0
		}
		view := View{Level: level, Art: cache.NewArt(look), Effects: Effects{Surfaces: true}, FieldOfView: between(0.5, 2.2) * float64(scene%2),
			Eye: model.Pose{Angle: between(0, 7)}, Pitch: between(-0.6, 0.6), Lift: between(-0.4, 0.4),
			Motion: Motion{Open: openBy(max(0, between(-0.3, 1)))}}
		for !slices.Contains([]model.Tile{'0', '4', 'B', 'D'}, level.At(view.Eye.Cell())) {
			view.Eye.X, view.Eye.Y = between(0, 9), between(0, 8)
		}
		switch cell := view.Eye.Cell(); scene % 3 {
		case 1: // on an axis, or straight at corners
			view.Eye = model.PoseAt(cell, model.North).Turned(float64(dice.IntN(8)) * math.Pi / 4)
		case 2: // against whatever is to the north
			view.Eye.Y = float64(cell.Y) + 0.01
		}
		for range 4 {
			view.Motion.Figures = append(view.Motion.Figures, Figure{X: between(1, 8), Y: between(1, 7), Tile: 'M'})
		}
		compareWithReference(t, newReference(view, look, size))
	}
}

func compareWithReference(t *testing.T, want *reference) {
	img := firstPerson(want.View, want.size.X, want.size.Y)
	for i := range want.size.X * want.size.Y {
		x, y := i%want.size.X, i/want.size.X
		tooFar := math.Abs(float64(y)+0.5-float64(want.size.Y)*(0.5+want.Pitch)) < 0.5 // for a floor to have a texture
		if !tooFar && !want.agrees(x, y, func(c color.RGBA, _ *model.Cell) bool { return c == img.RGBAAt(x, y) }) {
			t.Fatalf("from %+v, pixel %d,%d is wrong", want.Eye, x, y)
		}
		if i%37 != 0 {
			continue
		}
		hit, _, ok := Pick(want.View, want.size, image.Pt(x, y))
		if !want.agrees(x, y, func(_ color.RGBA, c *model.Cell) bool {
			return ok == (c != nil && want.Level.Contains(*c)) && (!ok || hit == *c)
		}) {
			t.Fatalf("from %+v, pixel %d,%d picks %v, %v", want.Eye, x, y, hit, ok)
		}
	}
}
