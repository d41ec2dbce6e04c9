package project

import (
	"cmp"
	"maps"
	"path/filepath"
	"regexp"
	"slices"

	"cubber/model"
)

// Part is one of the two programs that a game may have.
type Part string

// The parts.
const (
	MandatoryPart Part = "mandatory"
	BonusPart     Part = "bonus"
)

// Profile is what differs for the bonus program. An empty field follows the one of that name in Settings.
type Profile struct {
	Run, Build, RunFolder, Pattern string
	TileSize                       int
	LineEnds                       LineEnds
	Sprites                        map[string]string
	SpriteFrames                   map[string][]string
}

// HasBonusProgram reports whether anything differs for the bonus part.
func (s Settings) HasBonusProgram() bool {
	b := s.Bonus
	return cmp.Or(b.Run, b.Build, b.RunFolder, b.Pattern) != "" || b.TileSize != 0 || b.LineEnds != "" || len(b.Sprites) > 0
}

// PartOf returns the program that a level is for. The path is empty for a level that has no file.
// In a game with one program it is BonusPart, whose rules have all that is declared.
func (p Project) PartOf(level *model.Level, path string) Part {
	if !p.HasBonusProgram() || p.saysBonus(path) || level != nil && p.usesBonus(level) {
		return BonusPart
	}
	return MandatoryPart
}

var (
	bonusWord   = regexp.MustCompile(`(?i)bonus`)
	noBonusWord = regexp.MustCompile(`(?i)(\b|_)(no|non|not|without|sans)[ _-]?bonus`)
)

// saysBonus ignores the folders above the game's, whose names say nothing about one level.
func (p Project) saysBonus(path string) bool {
	if path == "" {
		return false
	}
	below := relativeTo(withAncestors(p.Folder())[0], withAncestors(path)[0])
	if !filepath.IsLocal(below) {
		below = filepath.Base(path)
	}
	if own := p.Bonus.RunFolder; own != "" && filepath.IsLocal(relativeTo(own, below)) && !filepath.IsLocal(relativeTo(own, cmp.Or(p.RunFolder, "."))) {
		return true // The level lies in a run folder that only the bonus program has.
	}
	return bonusWord.MatchString(noBonusWord.ReplaceAllString(below, ""))
}

// usesBonus ignores letters and lines that neither program knows: they are mistakes in both.
func (s Settings) usesBonus(level *model.Level) bool {
	all, mandatory := s.Rules, s.RulesFor(MandatoryPart)
	is2020, seen := level.Is2020(), map[model.Element]bool{}
	for _, line := range level.Lines {
		id, value := line.Split()
		isColour := id.IsColour() && !model.LooksLikePath(value) // It stays one where the bonus program takes only paths.
		if all.Allows(id, is2020) != mandatory.Allows(id, is2020) || !isColour && all.Kind(id, value) != mandatory.Kind(id, value) ||
			seen[id] && all.Repeats(id) != mandatory.Repeats(id) {
			return true
		}
		seen[id] = true
	}
	legend := level.WithRules(all).Legend()
	for c := range level.WithRules(mandatory).Find(model.Unknown) {
		if legend.Role(level.At(c)) != model.Unknown {
			return true
		}
	}
	return false
}

// RulesFor returns the rules by which a part's levels are checked. Their Custom may be
// a new pointer each time, so a caller that compares rules must keep the result.
func (s Settings) RulesFor(part Part) model.Rules {
	rules := s.withSpellingOf(part).Rules
	switch {
	case part != MandatoryPart:
		rules.TileSize = cmp.Or(s.Bonus.TileSize, rules.TileSize)
	case s.HasBonusProgram():
		rules.Custom = markedMandatory(rules)
	default:
		rules = rules.Mandatory()
	}
	return rules
}

func (s Settings) withSpellingOf(part Part) Settings {
	if part != MandatoryPart {
		s.LineEnds = cmp.Or(s.Bonus.LineEnds, s.LineEnds)
	}
	return s.withSpelling()
}

// markedMandatory returns nil if the mandatory program adds nothing to the subject.
func markedMandatory(rules model.Rules) *model.Custom {
	var marked model.Custom
	declared := rules.Declared()
	for _, h := range declared.Headers {
		if !h.Mandatory {
			continue
		}
		marked.Headers = append(marked.Headers, h)
		if h.ID.IsColour() {
			marked.SurfaceTextures, marked.SurfaceTexturesOnly = declared.SurfaceTextures, declared.SurfaceTexturesOnly
		}
	}
	for _, tile := range declared.Tiles {
		if h, _ := rules.Header(tile.Header); !h.Mandatory && !tile.Header.Known() {
			tile.Header, tile.NeedsHeader = "", false
		}
		if tile.Mandatory {
			tile.Hits, tile.Life, tile.Gives = 0, 0, model.GivesPoints // The mandatory part has no fighting.
			marked.Tiles = append(marked.Tiles, tile)
		}
	}
	if marked.IsZero() {
		return nil
	}
	return &marked
}

// Folder returns the folder that cubber.toml belongs in, where the build command runs.
// It differs from Root only in a project that For has moved to a run folder.
func (p Project) Folder() string { return cmp.Or(p.folder, p.Root) }

// Part returns the part that For was given. Before For it is BonusPart, which has all that is declared.
func (p Project) Part() Part { return cmp.Or(p.part, BonusPart) }

// For returns the project as one program sees it: Root is the folder that the program runs in,
// and all paths start there. Its rules keep all letters; RulesFor gives those to check by.
//
// The result is for reading. Call For and Update with the project as it was loaded.
func (p Project) For(part Part) Project {
	if p.part == part && part != "" {
		return p
	}
	p.Settings, p.part = p.withSpellingOf(part), part
	if b := p.Bonus; part != MandatoryPart {
		p.Run, p.Build, p.Pattern = cmp.Or(b.Run, p.Run), cmp.Or(b.Build, p.Build), cmp.Or(b.Pattern, p.Pattern)
		p.RunFolder, p.Rules.TileSize = cmp.Or(b.RunFolder, p.RunFolder), cmp.Or(b.TileSize, p.Rules.TileSize)
		p.Sprites, p.SpriteFrames = b.sprites().or(p.sprites())
	} else {
		p.Scene = usableScene(p.Scene, p.RulesFor(part))
	}
	if p.RunFolder == "" || p.folder != "" {
		return p
	}
	p.folder = p.Root
	if p.File != "" && filepath.Dir(p.File) != p.Root {
		p.folder = filepath.Dir(p.File) // The user has named a Root, which wins over the run folder.
	} else {
		p.Root = filepath.Join(p.Root, p.RunFolder)
	}
	p.RunFolder = ""
	if p.Root != p.folder {
		p.MapsFolder = cmp.Or(p.MapsFolder, ".")
		p.Settings = p.withPaths(func(path string) string {
			if path == "" || filepath.IsAbs(path) {
				return path
			}
			return relativeTo(p.Root, filepath.Join(p.folder, path))
		})
	}
	return p
}

// relativeTo returns the path as it is if there is no way to it from the folder.
func relativeTo(folder, path string) string {
	relative, err := filepath.Rel(folder, path)
	if err != nil {
		return path
	}
	return filepath.ToSlash(relative)
}

// withPaths changes every path that a program uses, and leaves the receiver's maps and slices alone.
func (s Settings) withPaths(change func(string) string) Settings {
	changeAll := func(paths []string) (changed []string) {
		for _, path := range paths {
			changed = append(changed, change(path))
		}
		return changed
	}
	s.MapsFolder, s.TexturesFolder, s.Pattern = change(s.MapsFolder), change(s.TexturesFolder), change(s.Pattern)
	s.Sounds = s.Sounds.withPaths(change)
	s.Scene, s.Sprites, s.SpriteFrames = maps.Clone(s.Scene), maps.Clone(s.Sprites), maps.Clone(s.SpriteFrames)
	for id, value := range s.Scene {
		if id.IsTexture() || model.LooksLikePath(value) {
			s.Scene[id] = change(value)
		}
	}
	for name, path := range s.Sprites {
		s.Sprites[name] = change(path)
	}
	for name, frames := range s.SpriteFrames {
		s.SpriteFrames[name] = changeAll(frames)
	}
	if custom := s.Rules.Declared(); len(custom.Tiles) > 0 {
		custom.Tiles = slices.Clone(custom.Tiles)
		for i, tile := range custom.Tiles {
			custom.Tiles[i].Frames = changeAll(tile.Frames)
		}
		s.Rules.Custom = &custom
	}
	return s
}
