package playtest

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"cubber/model"
	"cubber/preview"
)

const (
	minimapCells = 15 // This many fit along each side.
	coneLength   = 6  // The unit is a cell.
	coneRays     = 64
)

var (
	minimapBackground = color.RGBA{0x10, 0x12, 0x1C, 0xFF}
	coneLight         = color.RGBA{0xFF, 0xE9, 0x9A, 0xFF}
	exitColour        = color.RGBA{0x4C, 0xF0, 0x78, 0xFF}
	breakableColour   = color.RGBA{0xFF, 0x8A, 0x2B, 0xFF}
	killedColour      = color.RGBA{0xD8, 0xDE, 0xEE, 0xFF}
	playerDot         = color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}
)

// minimap draws the player's surroundings into the corner of a first-person picture, north up.
type minimap struct {
	view    preview.TopView
	picture image.RGBA
}

// Scale is the number of pixels in one of Fyne's units.
func (m *minimap) draw(dst *image.RGBA, top preview.Top, marks landmarks, killed []model.Cell, eye model.Pose, fieldOfView, scale float64) {
	cell := max(math.Round(min(12*scale, float64(dst.Rect.Dy())/3/minimapCells)), 2)
	side := int(cell) * minimapCells
	if m.picture.Rect.Dx() != side {
		m.picture = *image.NewRGBA(image.Rect(0, 0, side, side))
	}
	middle := float64(side) / 2
	top.Viewport = preview.Viewport{X: math.Round(middle - eye.X*cell), Y: math.Round(middle - eye.Y*cell), Cell: cell}
	top.Backdrop = minimapBackground
	m.view.Draw(&m.picture, top)
	m.markBreakable(top, marks.legend, eye.Cell())
	for _, c := range killed {
		m.cross(top.Viewport.Bounds(c))
	}
	m.drawCone(sightLines(top, marks.legend, eye, fieldOfView), eye, fieldOfView, cell)
	if marks.hasExit {
		m.markExit(top.Viewport, marks.exit)
	}

	place := m.picture.Rect.Add(image.Pt(int(cell), int(cell)))
	line := max(int(2*scale), 1)
	outline(dst, place.Inset(-line), line, minimapBackground)
	draw.Draw(dst, place, &m.picture, image.Point{}, draw.Src)
}

// sightLines returns how far the eye sees, from the left of its view to the right.
func sightLines(top preview.Top, legend *model.Legend, eye model.Pose, fieldOfView float64) (lengths [coneRays]float64) {
	const stride = 0.1
	hides := func(c model.Cell) bool {
		role := legend.Role(top.Level.At(c))
		return role == model.Wall || role == model.Void || role.Opens() && top.Motion.Open(c) < 0.5
	}
	for ray := range lengths {
		dx, dy := eye.Turned(((float64(ray)+0.5)/coneRays - 0.5) * fieldOfView).Forward()
		for far := &lengths[ray]; *far < coneLength && !hides(model.Pose{X: eye.X + dx**far, Y: eye.Y + dy**far}.Cell()); {
			*far += stride
		}
	}
	return lengths
}

func (m *minimap) drawCone(sight [coneRays]float64, eye model.Pose, fieldOfView, cell float64) {
	const dot, rim = 0.28, 0.42 // The unit is a cell.
	forwardX, forwardY := eye.Forward()
	side, spread := m.picture.Rect.Dx(), math.Tan(fieldOfView/2)
	var lit image.Rectangle // It holds the cone, with a cell to spare. Most of the map lies outside.
	for ray, far := range sight {
		dx, dy := eye.Turned(((float64(ray)+0.5)/coneRays - 0.5) * fieldOfView).Forward()
		lit = lit.Union(image.Rectangle{Max: rounded(dx*far*cell, dy*far*cell)}.Canon().Inset(-int(cell)))
	}
	lit = lit.Add(image.Pt(side/2, side/2)).Intersect(m.picture.Rect)
	for y := lit.Min.Y; y < lit.Max.Y; y++ {
		for x := lit.Min.X; x < lit.Max.X; x++ {
			dx, dy := (float64(x)+0.5-float64(side)/2)/cell, (float64(y)+0.5-float64(side)/2)/cell
			ahead, right, far := dx*forwardX+dy*forwardY, dy*forwardX-dx*forwardY, math.Sqrt(dx*dx+dy*dy)
			switch {
			case far < dot:
				m.picture.SetRGBA(x, y, playerDot)
			case far < rim:
				m.picture.SetRGBA(x, y, minimapBackground)
			case far < coneLength && math.Abs(right) < ahead*spread:
				if ray := int((math.Atan(right/ahead)/fieldOfView + 0.5) * coneRays); far < sight[min(ray, coneRays-1)] {
					m.picture.SetRGBA(x, y, mix(m.picture.RGBAAt(x, y), coneLight, 0.7*(1-far/coneLength)))
				}
			}
		}
	}
}

// markBreakable frames the tiles that can be broken, since their cracks are too small to see here.
func (m *minimap) markBreakable(top preview.Top, legend *model.Legend, middle model.Cell) {
	const reach = minimapCells/2 + 1
	for y := middle.Y - reach; y <= middle.Y+reach; y++ {
		for x := middle.X - reach; x <= middle.X+reach; x++ {
			if c := (model.Cell{X: x, Y: y}); legend.Hits(top.Level.At(c)) > 0 {
				outline(&m.picture, top.Viewport.Bounds(c), max(int(top.Viewport.Cell)/6, 1), breakableColour)
			}
		}
	}
}

// cross marks the place where an enemy died, so that the player sees which rooms are cleared.
func (m *minimap) cross(cell image.Rectangle) {
	line := max(cell.Dx()/6, 1)
	area := cell.Inset(line)
	for i := 0; i <= area.Dx()-line; i++ {
		fill(&m.picture, square(area.Min.Add(image.Pt(i, i)), line), killedColour)
		fill(&m.picture, square(image.Pt(area.Max.X-line-i, area.Min.Y+i), line), killedColour)
	}
}

// markExit frames the exit. If it is off the map, a dot at the edge shows its direction.
func (m *minimap) markExit(viewport preview.Viewport, exit model.Cell) {
	cell, middle := int(viewport.Cell), m.picture.Rect.Size().Div(2)
	away := middleOf(viewport, exit).Sub(middle)
	far, edge := max(away.X, -away.X, away.Y, -away.Y), middle.X-cell/2
	if far <= edge {
		outline(&m.picture, viewport.Bounds(exit).Inset(-1), max(cell/5, 1), exitColour)
		return
	}
	dot := around(middle.Add(away.Mul(edge).Div(far)), max(cell/3, 1))
	fill(&m.picture, dot.Inset(-1), minimapBackground)
	fill(&m.picture, dot, exitColour)
}
