package export

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"math/bits"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"cubber/export/texture"
	"cubber/internal/regularfile"
	"cubber/model"
)

// Surroundings is what a level is checked with besides its own text.
type Surroundings struct {
	Path     string   // the file's name; empty for a level that has none yet
	Textures Textures // nil leaves the textures unchecked
	// BuiltinsPending says that built-in textures will be written with the level, so they may be missing.
	BuiltinsPending bool
	TextureFormat   texture.Format // the only one that the game loads; empty if that is not known
}

// Check checks all that a game needs of a level: its text, its name and its textures.
func Check(level *model.Level, around Surroundings) model.Verdict {
	verdict := model.Validate(level)
	if format, _ := FormatOf(around.Path); around.Path != "" && format != level.Format {
		verdict = verdict.With(level.Rules.Grade(model.Problem{Code: model.Extension,
			Message: fmt.Sprintf("the file's name does not end in %s", level.Format.Extension()),
			Advice:  fmt.Sprintf("rename it to %s", withExtension(filepath.Base(around.Path), level.Format.Extension()))})...)
	}
	if level.Format != model.Cub {
		return verdict
	}
	textures, named := maps.Clone(around.Textures), level.Paths()
	// A line that the level's rules do not accept as a texture has its own problem.
	maps.DeleteFunc(textures, func(id model.Element, _ Texture) bool { return named[id] == nil })
	around.Textures = textures
	for _, found := range around.textureProblems(level.Rules, level.Rules.Allows(model.SpriteTexture, level.Is2020())) {
		verdict = verdict.With(found.placedIn(level))
	}
	return verdict
}

func withExtension(path, extension string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + extension
}

// Problems checks the textures, the sprite only if asked. It names the worst problem of an element's frames.
func (ts Textures) Problems(withSprite, builtinsPending bool) (problems []model.Problem) {
	for _, found := range (Surroundings{Textures: ts, BuiltinsPending: builtinsPending}).textureProblems(model.Rules{}, withSprite) {
		problems = append(problems, found.Problem)
	}
	return problems
}

// textureProblem is a problem that has no line and column yet.
type textureProblem struct {
	model.Problem
	laterPath string // the path that has the problem, unless it is its element's first
}

func (s Surroundings) textureProblems(rules model.Rules, withSprite bool) (problems []textureProblem) {
	ts := s.Textures
	for _, id := range ts.Elements() {
		if id == model.SpriteTexture && !withSprite {
			continue
		}
		var worst textureProblem
		for i, t := range ts[id].Frames() {
			t.meaning = cmp.Or(t.meaning, id.Meaning())
			t.Builtin = t.Builtin && !s.BuiltinsPending
			p, found := t.problem(s.TextureFormat)
			if !found {
				continue
			}
			p.Element = id
			if graded := rules.Grade(p); len(graded) > 0 && (worst.Code == "" || isWorse(graded[0], worst.Problem)) {
				worst = textureProblem{Problem: graded[0]}
				if i > 0 {
					worst.laterPath = t.Value
				}
			}
		}
		if worst.Code != "" {
			problems = append(problems, worst)
		}
	}
	if p, found := ts.sizeProblem(s.BuiltinsPending); found {
		for _, graded := range rules.Grade(p) {
			problems = append(problems, textureProblem{Problem: graded})
		}
	}
	return problems
}

func isWorse(p, than model.Problem) bool {
	return p.Severity() == model.Error && than.Severity() != model.Error
}

// placedIn is Level.Place, but of an element's several lines it finds the one with the wrong path.
func (p textureProblem) placedIn(level *model.Level) model.Problem {
	placed := level.Place(p.Problem)
	if p.laterPath == "" {
		return placed
	}
	withPath := *level
	withPath.Lines = slices.Clone(level.Lines)
	for n, line := range withPath.Lines {
		if _, value := line.Split(); value != p.laterPath && !slices.Contains(strings.Fields(value), p.laterPath) {
			withPath.Lines[n].Text = ""
		}
	}
	return withPath.Place(placed)
}

// problem checks a texture for a game that loads only one format or, if that is empty, any that games do.
func (t Texture) problem(format texture.Format) (p model.Problem, found bool) {
	const reexport = "export the level, which writes a copy that your game can load"
	named, _ := texture.FormatOf(t.File)
	switch {
	case t.missing() || t.Builtin:
		p = model.Problem{Code: model.TextureMissing, Message: fmt.Sprintf("the %s is not at %s", t.meaning, t.File),
			Advice: "correct the path, which starts from the game folder and not from the map's folder"}
		if _, err := strconv.ParseFloat(t.Value, 64); err == nil {
			p.Advice = `if this line has a path and numbers, give it kind = "mixed" in cubber.toml; if not, correct the path`
		}
		if t.Builtin {
			p.Advice = "save or export the level, which writes this built-in texture there"
		}
	case t.Err != nil:
		p = model.Problem{Code: model.TextureUnreadable, Message: fmt.Sprintf("the %s cannot be read: %v", t.meaning, regularfile.Cause(t.Err)),
			Advice: "choose an XPM, XPM42 or PNG image"}
	case len(t.Content.Damage) > 0:
		p = model.Problem{Code: model.TextureDamaged, Message: fmt.Sprintf("the %s is damaged: %s", t.meaning, t.Content.Damage[0]), Advice: reexport}
	case !slices.Contains(texture.GameFormats(), t.Content.Format):
		p = model.Problem{Code: model.TextureFormat, Advice: "export the level, which converts it",
			Message: fmt.Sprintf("the %s is a %s image, which MiniLibX and MLX42 cannot load", t.meaning, t.formatName())}
	case format != "" && t.Content.Format != format:
		p = model.Problem{Code: model.TextureFormat, Advice: "export the level, which converts it",
			Message: fmt.Sprintf("the %s is in the format %s, but your game loads %s", t.meaning, t.formatName(), strings.ToUpper(string(format)))}
	case named != t.Content.Format:
		p = model.Problem{Code: model.TextureFormat, Advice: reexport,
			Message: fmt.Sprintf("the %s is named %q, but its real format is %s", t.meaning, filepath.Base(t.File), t.formatName())}
	case t.Content.OnlySlow:
		p = model.Problem{Code: model.TextureFormat, Advice: "export the level, which writes a copy that loads quickly",
			Message: fmt.Sprintf("the %s %s loads slowly in your game: %s", t.meaning, t.Value, t.Content.Unportable[0])}
	case len(t.Content.Unportable) > 0:
		p = model.Problem{Code: model.TextureFormat, Advice: reexport,
			Message: fmt.Sprintf("the %s %s may look wrong in your game: %s", t.meaning, t.Value, t.Content.Unportable[0])}
	}
	return p, p.Code != ""
}

func (t Texture) formatName() string {
	return strings.Replace(strings.ToUpper(string(t.Content.Format)), "WEBP", "WebP", 1)
}

func (ts Textures) sizeProblem(builtinsPending bool) (p model.Problem, found bool) {
	var first model.Element
	for _, id := range wallElements() {
		if ts[id].Content == nil || ts[id].Builtin && !builtinsPending { // A missing texture has its own problem.
			continue
		}
		first = cmp.Or(first, id)
		size, want := ts[id].size(), ts[first].size()
		p = model.Problem{Code: model.TextureSize, Element: id, Advice: "export the level, which gives the four walls one size"}
		switch {
		case !isPowerOfTwoSquare(size):
			p.Message = fmt.Sprintf("the %s is %d×%d, but many games need a size such as 32×32, 64×64 or 128×128", id.Meaning(), size.X, size.Y)
			return p, true
		case size != want:
			p.Message = fmt.Sprintf("the %s is %d×%d, but the %s is %d×%d", id.Meaning(), size.X, size.Y, first.Meaning(), want.X, want.Y)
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
