package scene

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cubber/editor/internal/document"
	"cubber/editor/internal/words"
	"cubber/model"
)

// spec is what one row of the form edits.
type spec struct {
	document.Field
	optional bool // an empty value removes its line
}

// specsOf lists the subject's rows, then the game's own. Those may also widen F and C.
func specsOf(state State) (specs []spec) {
	for _, id := range append(model.Elements()[1:], model.Resolution) {
		s := spec{Field: document.Field{ID: id, Name: words.Capital(strings.Fields(id.Meaning())[0]), Kind: model.TextValue}}
		switch {
		case !state.Is2020 && (id == model.Resolution || id == model.SpriteTexture):
			continue
		case id.IsColour():
			s.Kind = model.ColourValue
		case id.IsTexture():
			s.Kind = model.TextureValue
		}
		specs = append(specs, s)
	}
	for _, own := range state.Fields {
		if i := slices.IndexFunc(specs, func(s spec) bool { return s.ID == own.ID }); i >= 0 {
			specs[i].Surface = own.Surface
		} else {
			own.Name = words.Capital(cmp.Or(own.Name, string(own.ID)))
			specs = append(specs, spec{own, true})
		}
	}
	return specs
}

func (s spec) takesTexture() bool { return s.Kind == model.TextureValue || s.Surface }

// meaning names the row in a sentence.
func (s spec) meaning() string {
	if s.ID.Known() {
		return s.ID.Meaning()
	}
	return fmt.Sprintf("%s of the %s line", s.Kind, s.ID)
}

// parse turns what was typed into its value in a .cub.
func (s spec) parse(text string) (string, error) {
	text = strings.TrimSpace(text)
	switch {
	case strings.ContainsAny(text, "\r\n"):
		return "", errors.New("it must be on one line")
	case text == "" && s.optional, s.Surface && strings.ContainsAny(text, "./"):
		return text, nil
	case s.Kind == model.ColourValue:
		colour, err := parseColour(text)
		return colour.String(), err
	case s.ID == model.Resolution:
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
