package scene

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	xdraw "golang.org/x/image/draw"

	"cubber/assets"
	"cubber/editor/internal/kit"
	"cubber/export"
	"cubber/model"
)

const (
	formWidth = 320
	thumbSide = 32
)

// field is the row of one element.
type field struct {
	id      model.Element
	object  *fyne.Container
	thumb   *kit.Button
	entry   *kit.Entry
	problem *kit.Text

	typing      bool  // the text is the user's own spelling of the value
	typingError error // why the text is not in use
	source      image.Image
	colour      model.Colour
}

func (f *Form) newField(id model.Element, hints *kit.Hints) *field {
	row := &field{id: id, entry: kit.NewEntry(""), problem: kit.NewNote("", formWidth)}
	row.entry.OnTyped = func(text string) {
		value, err := Parse(id, text)
		if row.typing, row.typingError = true, err; err == nil {
			f.OnSet(id, value, f.run)
		} else {
			f.OnAbandon(f.run) // else 10,20,300 would leave 10,20,30 behind
		}
		row.display(f.state)
	}
	row.entry.OnFocus = func(bool) {
		f.newRun()
		row.typing = row.typingError != nil
		row.display(f.state)
	}

	name := strings.Fields(id.Meaning())[0]
	label := kit.Column(-3, kit.NewText(strings.ToUpper(name[:1])+name[1:]), kit.NewText(string(id)).In(kit.Muted).Larger(-3))
	lead := kit.Row(4, kit.AtLeast(50, 0, label))
	var tail fyne.CanvasObject
	switch {
	case id.IsColour():
		row.entry.PlaceHolder = "R,G,B or #RRGGBB"
		row.thumb = hints.Button(kit.Face{Picture: swatch(row.colour), Side: thumbSide, Hint: "Pick the " + id.Meaning()}, func() { f.pickColour(id) })
	case id.IsTexture():
		row.entry.PlaceHolder = "Path from the game's folder"
		row.thumb = hints.Button(kit.Face{Picture: thumbnail(nil), Side: thumbSide,
			Hint: "Choose a built-in texture, or scale or cut this one.\nYou can also drop an image here."}, func() { f.pickTexture(id) })
		tail = container.NewCenter(hints.Button(kit.Face{Icon: kit.Icon(assets.IconFolder), Hint: "Choose an image file"}, func() { f.OnBrowse(id) }))
	default:
		row.entry.PlaceHolder = "Width and height in pixels"
		lead = kit.Row(0, kit.AtLeast(54+thumbSide+6, 0, label))
	}
	if row.thumb != nil {
		lead.Add(row.thumb)
	}
	row.object = kit.Column(2, kit.Sides(lead, kit.Pad(0, 4, row.entry), tail), row.problem)
	return row
}

func (r *field) display(state State) {
	kit.SetVisible(r.object, state.Is2020 || r.id != model.Resolution && r.id != model.SpriteTexture)
	if !r.typing {
		r.entry.PutPath(state.Scene[r.id])
	}
	if colour := export.ColourOf(state.Scene, r.id); r.id.IsColour() && colour != r.colour {
		r.colour = colour
		r.thumb.Change(func(f *kit.Face) { f.Picture = swatch(colour) })
	}
	if source := state.Textures[r.id].Image(); source != r.source {
		r.source = source
		r.thumb.Change(func(f *kit.Face) { f.Picture = thumbnail(source) })
	}

	if r.typingError != nil {
		r.problem.In(kit.Bad).Say(kit.Sentence(r.typingError.Error()))
		return
	}
	for _, p := range state.Problems {
		if p.Element != r.id {
			continue
		}
		colour := kit.Doubtful
		if p.Code.Severity() == model.Error {
			colour = kit.Bad
		}
		r.problem.In(colour).Say(kit.Sentence(p.Message))
		return
	}
	r.problem.Say("")
}

// Parse turns what was typed for an element into its value in a .cub.
func Parse(id model.Element, text string) (string, error) {
	text = strings.TrimSpace(text)
	switch {
	case strings.ContainsAny(text, "\r\n"):
		return "", errors.New("it must be on one line")
	case id.IsColour():
		colour, err := parseColour(text)
		return colour.String(), err
	case id == model.Resolution:
		text = strings.Join(strings.Fields(strings.NewReplacer("x", " ", "×", " ").Replace(text)), " ")
		_, _, err := model.ParseResolution(text)
		return text, err
	case text == "":
		return "", errors.New("type a path, or click the picture to choose a texture")
	}
	return text, nil
}

// parseColour also takes hex. Three digits need their #, since 255 is the start of 255,0,0.
func parseColour(text string) (model.Colour, error) {
	digits, marked := strings.CutPrefix(text, "#")
	if marked && len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if rgb, err := strconv.ParseUint(digits, 16, 24); err == nil && len(digits) == 6 {
		return model.Colour{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb)}, nil
	}
	if marked {
		return model.Colour{}, errors.New("a hex colour has six digits from 0 to 9 and A to F, such as #5A3C1E")
	}
	colour, err := model.ParseColour(text)
	if err != nil {
		err = fmt.Errorf("%w; write it like 90,60,30 or #5A3C1E", err)
	}
	return colour, err
}

// swatch has an edge, so that it shows on a panel of the same colour.
func swatch(colour model.Colour) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, thumbSide, thumbSide))
	draw.Draw(picture, picture.Rect, image.NewUniform(model.Colour{R: 128, G: 130, B: 150}), image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect.Inset(1), image.NewUniform(colour), image.Point{}, draw.Src)
	return picture
}

// thumbnail samples a picture, which is quick whatever its size. Where there is none, it is a crossed box.
func thumbnail(source image.Image) image.Image {
	const side = 2 * thumbSide
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	if source != nil {
		xdraw.NearestNeighbor.Scale(picture, picture.Rect, source, source.Bounds(), draw.Src, nil)
		return picture
	}
	for y := range side {
		for x := range side {
			if min(x, y) < 2 || max(x, y) >= side-2 || x/2 == y/2 || x/2 == (side-1-y)/2 {
				picture.Set(x, y, model.Colour{R: 255, G: 90, B: 100})
			}
		}
	}
	return picture
}
