package export

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"math/bits"
	"path/filepath"
	"slices"
	"strings"

	"cubber/export/texture"
	"cubber/model"
)

// Surroundings is what a level is judged by besides its own text.
type Surroundings struct {
	Path     string   // the file's name; empty for a level that has none yet
	Textures Textures // nil leaves the textures unjudged
	// BuiltinsPending says that built-in textures will be written with the level, so their absence is no fault.
	BuiltinsPending bool
}

// Check judges a level as a game would meet it: its text, its name and its textures.
func Check(level *model.Level, around Surroundings) model.Verdict {
	verdict := model.Validate(level)
	if format, _ := FormatOf(around.Path); around.Path != "" && format != level.Format {
		verdict = verdict.With(model.Problem{Code: model.Extension,
			Message: fmt.Sprintf("the file's name does not end in %s", level.Format.Extension()),
			Advice:  fmt.Sprintf("rename it to %s", withExtension(filepath.Base(around.Path), level.Format.Extension()))})
	}
	if level.Format != model.Cub {
		return verdict
	}
	textures, named := maps.Clone(around.Textures), level.Paths()
	// What the level's rules do not take for a texture has its problem already.
	maps.DeleteFunc(textures, func(id model.Element, _ Texture) bool { return named[id] == nil })
	for _, p := range textures.Problems(level.Rules.Allows(model.SpriteTexture, level.Is2020()), around.BuiltinsPending) {
		verdict = verdict.With(textures.place(p, level))
	}
	return verdict
}

func withExtension(path, extension string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + extension
}

// Problems judges the textures, the sprite's only if asked. Of an element's frames it names the worst.
func (ts Textures) Problems(withSprite, builtinsPending bool) []model.Problem {
	var problems []model.Problem
	for _, id := range ts.Elements() {
		if id == model.SpriteTexture && !withSprite {
			continue
		}
		var found []model.Problem
		for _, t := range ts[id].Frames() {
			if p, faulty := t.problem(); faulty && !(t.Builtin && builtinsPending) {
				p.Element, p.Message = id, fmt.Sprintf("the %s %s", cmp.Or(t.meaning, id.Meaning()), p.Message)
				found = append(found, p)
			}
		}
		if len(found) > 0 {
			problems = append(problems, model.Verdict{}.With(found...).Problems[0])
		}
	}
	if p, faulty := ts.sizeProblem(builtinsPending); faulty {
		problems = append(problems, p)
	}
	return problems
}

// place is Level.Place that finds, of an element's several lines, the one with the faulty path.
func (ts Textures) place(p model.Problem, level *model.Level) model.Problem {
	frames := ts[p.Element].Frames()
	i := slices.IndexFunc(frames, func(t Texture) bool {
		own, _ := t.problem()
		return own.Code == p.Code && strings.HasSuffix(p.Message, own.Message)
	})
	if i <= 0 {
		return level.Place(p)
	}
	rest := *level
	rest.Lines = slices.Clone(level.Lines)
	for n, line := range rest.Lines {
		if _, value := line.Split(); value != frames[i].Value && !slices.Contains(strings.Fields(value), frames[i].Value) {
			rest.Lines[n].Text = ""
		}
	}
	return rest.Place(level.Place(p))
}

func (t Texture) problem() (p model.Problem, faulty bool) {
	const reexport = "export the level, which writes a copy that games read"
	named, _ := texture.FormatOf(t.File)
	switch {
	case t.Builtin:
		p = model.Problem{Code: model.TextureMissing, Message: "is not at " + t.File,
			Advice: "it is one of Cubber's own: save or export the level, which writes it there"}
	case t.missing():
		p = model.Problem{Code: model.TextureMissing, Message: "is not at " + t.File,
			Advice: "correct the path; it starts from the folder that the game runs in, not from the map's"}
	case t.Err != nil:
		p = model.Problem{Code: model.TextureUnreadable, Message: fmt.Sprintf("cannot be read: %v", cause(t.Err)),
			Advice: "choose an XPM, XPM42 or PNG image"}
	case len(t.Content.Damage) > 0:
		p = model.Problem{Code: model.TextureDamaged, Message: "is damaged: " + t.Content.Damage[0], Advice: reexport}
	case !gamesRead(t.Content.Format) || named != t.Content.Format:
		p = model.Problem{Code: model.TextureFormat, Advice: reexport,
			Message: fmt.Sprintf("holds %s but is named %q, which games will not load", strings.ToUpper(string(t.Content.Format)), filepath.Base(t.File))}
	case len(t.Content.Unportable) > 0:
		p = model.Problem{Code: model.TextureFormat, Message: "may load wrongly in a game: " + t.Content.Unportable[0], Advice: reexport}
	}
	return p, p.Code != ""
}

func gamesRead(f texture.Format) bool {
	return f == texture.XPM || f == texture.PNG || f == texture.XPM42
}

func (ts Textures) sizeProblem(builtinsPending bool) (p model.Problem, faulty bool) {
	var first model.Element
	for _, id := range wallElements() {
		if ts[id].Content == nil || ts[id].Builtin && !builtinsPending { // a missing one has its problem already
			continue
		}
		if first == "" {
			first = id
		}
		size, want := ts[id].size(), ts[first].size()
		p = model.Problem{Code: model.TextureSize, Element: id,
			Message: fmt.Sprintf("the %s is %d×%d", id.Meaning(), size.X, size.Y),
			Advice:  "most games need four walls of one size such as 64×64; export scales them"}
		switch {
		case !isPowerOfTwoSquare(size):
			p.Message += ", not a square whose side is a power of two"
			return p, true
		case size != want:
			p.Message += fmt.Sprintf(", but the %s is %d×%d", first.Meaning(), want.X, want.Y)
			return p, true
		}
	}
	return model.Problem{}, false
}

func (t Texture) size() image.Point { return t.Content.Image.Bounds().Size() }

func isPowerOfTwoSquare(size image.Point) bool {
	return size.X == size.Y && bits.OnesCount(uint(size.X)) == 1
}

func wallElements() []model.Element {
	return []model.Element{model.NorthTexture, model.SouthTexture, model.WestTexture, model.EastTexture}
}
