package scene

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"cubber/editor/internal/document"
	"cubber/editor/internal/words"
	"cubber/model"
)

// spec is what one row of the panel edits.
type spec struct {
	id       model.Element
	name     string
	kind     model.ValueKind
	surface  bool // It takes a colour or a path.
	optional bool // An empty value removes its line.
}

// specsOf lists the subject's rows, and then the bonus header lines of a .cub.
func specsOf(level *model.Level) (specs []spec) {
	var bonus model.Custom
	if level.Format == model.Cub {
		bonus = level.Rules.Declared()
	}
	for _, id := range append(model.Elements()[1:], model.Resolution) {
		s := spec{id: id, name: words.Capital(id.Name()), kind: model.TextValue}
		switch {
		case !level.Is2020() && (id == model.Resolution || id == model.SpriteTexture):
			continue
		case id.IsColour() && level.Format == model.Cub && level.Rules.Kind(id, "") == model.TextureValue:
			s.kind = model.TextureValue
		case id.IsColour():
			s.kind, s.surface = model.ColourValue, bonus.SurfaceTextures
		case id.IsTexture():
			s.kind = model.TextureValue
		}
		specs = append(specs, s)
	}
	for _, h := range bonus.Headers {
		if document.IsBonusLine(level, h.ID) {
			specs = append(specs, spec{id: h.ID, name: words.Capital(cmp.Or(h.Name, string(h.ID))), kind: h.Kind, optional: true})
		}
	}
	return specs
}

func (s spec) takesTexture() bool { return s.kind == model.TextureValue || s.surface }

// label names the row in a title.
func (s spec) label() string {
	if s.name == string(s.id) {
		return s.name
	}
	return fmt.Sprintf("%s (%s)", s.name, s.id)
}

// parse turns what was typed into its value in a .cub.
func (s spec) parse(text string) (string, error) {
	text = strings.TrimSpace(text)
	switch {
	case strings.ContainsAny(text, "\r\n"):
		return "", errors.New("the value must be on one line")
	case text == "" && s.optional, s.surface && strings.ContainsAny(text, "./"):
		return text, nil
	case s.kind == model.ColourValue:
		colour, err := parseColour(text)
		return colour.String(), err
	case s.id == model.Resolution:
		text = strings.Join(strings.Fields(strings.NewReplacer("x", " ", "×", " ").Replace(text)), " ")
		_, _, err := model.ParseResolution(text)
		return text, err
	case text == "":
		return "", errors.New("type a path, or click the image to choose a texture")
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
		err = fmt.Errorf("%w. Write a colour like 90,60,30 or #5A3C1E", err)
	}
	return colour, err
}
