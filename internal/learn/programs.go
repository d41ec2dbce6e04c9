package learn

import (
	"cmp"
	"context"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"cubber/export/launch"
	"cubber/model"
)

// A program is the game's only one, its mandatory one or its bonus one.
type program struct {
	product
	folder    string // of its Makefile
	goal      string // empty for the default one
	runFolder string
	linksWith Library
	code      *code
	gallery   *gallery // see galleryOf
}

// A candidate is a folder whose Makefile makes a so_long or a cub3D.
type candidate struct {
	main, bonus *program
	format      model.Format
}

// A game lies at most this deep, and only so many Makefiles are read.
const (
	maxGameDepth = 2
	maxMakefiles = 12
)

// findPrograms chooses the game among the Makefiles, and narrows the tree to its files.
func (b *codebase) findPrograms(ctx context.Context, needsMakefile bool) error {
	sources := sourceReader{b.tree, map[string][]*statement{}}
	candidates := b.candidates(ctx, sources)
	if len(candidates) == 0 && !needsMakefile {
		candidates = b.withoutMakefile(sources)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	game, others, err := b.choose(candidates)
	if err != nil {
		return err
	}
	b.format, b.mandatory, b.bonus = game.format, game.main, game.bonus
	for _, files := range []*[]string{&b.sources, &b.images, &b.maps, &b.readmes} {
		*files = slices.DeleteFunc(*files, func(file string) bool {
			return slices.ContainsFunc(others, func(other string) bool { return isInside(file, other) })
		})
	}
	b.maps = slices.DeleteFunc(b.maps, func(file string) bool { return path.Ext(file) != b.format.Extension() })
	b.shareOutCode(sources)
	return ctx.Err()
}

func (b *codebase) candidates(ctx context.Context, sources sourceReader) (found []candidate) {
	makefiles := slices.CompactFunc(slices.Clone(b.makefiles), func(a, b string) bool { return path.Dir(a) == path.Dir(b) })
	makefiles = slices.DeleteFunc(makefiles, func(file string) bool { return depth(path.Dir(file)) > maxGameDepth || testFolder.MatchString(file) })
	b.cut = b.cut || len(makefiles) > maxMakefiles
	for _, file := range makefiles[:min(len(makefiles), maxMakefiles)] {
		folder, text := path.Dir(file), b.readText(file)
		include := func(name string) string { return b.readText(path.Join(folder, name)) }
		c := candidate{main: &program{product: productOf(text, "", include), folder: folder, linksWith: libraryByName(text)}}
		if c.main.name == "" || ctx.Err() != nil {
			continue
		}
		if bonus := productOf(text, "bonus", include); bonus.name != "" {
			c.bonus = &program{product: bonus, folder: folder, goal: "bonus"}
		}
		c.format = formatByName(c.main.name)
		if c.format == "" {
			c.format = b.formatOf(folder, sources, c.main.linksWith != "" || !c.main.guessed)
		}
		if c.format != "" {
			found = append(found, c)
		}
	}
	return found
}

var testFolder = regexp.MustCompile(`(?i)(^|/)(unit.?)?test(s|er|ing)?/`)

// withoutMakefile finds a game that has only sources, or only the built program.
func (b *codebase) withoutMakefile(sources sourceReader) []candidate {
	for _, entry := range b.list(".") {
		info, err := entry.Info()
		if format := formatByName(entry.Name()); format != "" && err == nil && info.Mode().IsRegular() && info.Mode()&0o100 != 0 && path.Ext(entry.Name()) == "" {
			return []candidate{{main: &program{product: product{name: cleanProgramName(entry.Name())}, folder: "."}, format: format}}
		}
	}
	isNear := func(file string) bool { return depth(path.Dir(file)) <= 1 }
	if len(b.makefiles) > 1 || !slices.ContainsFunc(b.sources, isNear) {
		return nil
	}
	if format := b.formatOf(".", sources, false); format != "" {
		return []candidate{{main: &program{folder: "."}, format: format}}
	}
	return nil
}

// formatOf tells a game by the extension that its code asks for, or else by its maps.
// Other programs use the same library, and a folder of maps may have any Makefile.
func (b *codebase) formatOf(folder string, sources sourceReader, compilesC bool) model.Format {
	votes := map[model.Format]int{}
	for _, file := range b.maps {
		if isInside(file, folder) {
			votes[model.Format(path.Ext(file)[1:])]++
		}
	}
	files := filter(b.sources, func(file string) bool { return isInside(file, folder) })
	c := sources.code(files)
	for _, format := range []model.Format{model.Ber, model.Cub} {
		if c.strings[format.Extension()] || c.strings[string(format)] {
			votes[format] += 1000
		}
	}
	if len(votes) == 0 || c.library() == "" && !compilesC {
		return ""
	}
	if votes[model.Cub] > votes[model.Ber] {
		return model.Cub
	}
	return model.Ber
}

// choose returns the game, and the folders of the games that it is not.
func (b *codebase) choose(candidates []candidate) (game candidate, others []string, err error) {
	if len(candidates) == 0 {
		return game, nil, ErrNoGame
	}
	if top := candidates[0].main; top.folder == "." && top.guessed && len(candidates) > 1 {
		candidates = candidates[1:] // This Makefile only calls the others.
	}
	// The shallowest comes first, and then the one that does not say bonus.
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(depth(a.main.folder)-depth(b.main.folder), falseFirst(saysBonus(a.main.folder), saysBonus(b.main.folder)))
	})
	game = candidates[0]
	for _, other := range candidates[1:] {
		switch isOwn := game.main.folder == "."; {
		case other.isBonusOf(game):
			game.bonus = other.ownBonus()
		case isOwn && other.format == game.format && mandatoryWords.isIn(other.main.folder):
		case !isOwn && (other.format != game.format || len(others) > 0):
			return game, nil, ErrSeveralGames
		default:
			others = append(others, other.main.folder)
			b.guessIf(!isOwn, "game.run")
		}
	}
	return game, others, nil
}

// isBonusOf reports whether the candidate is the bonus part of a game that has no folder for that yet.
func (c candidate) isBonusOf(game candidate) bool {
	return c.format == game.format && saysBonus(c.main.folder) && !saysBonus(game.main.folder) &&
		(game.bonus == nil || game.bonus.folder == game.main.folder)
}

// ownBonus returns the program of a folder that is the bonus part.
func (c candidate) ownBonus() *program {
	if c.bonus != nil && !c.bonus.guessed && c.bonus.product != c.main.product {
		return c.bonus
	}
	return c.main
}

// shareOutCode gives each program its sources, and drops a bonus goal that makes nothing new.
func (b *codebase) shareOutCode(sources sourceReader) {
	own := filter(b.sources, func(file string) bool { return !testFolder.MatchString(file) })
	own = b.withoutDrafts(own)
	isBonus := func(file string) bool { return saysBonus(strings.TrimPrefix(file, b.mandatory.folder+"/")) }
	plain, bonus := filter(own, func(file string) bool { return !isBonus(file) }), filter(own, isBonus)
	b.code = sources.code(own)
	b.mandatory.code = b.code
	if b.bonus != nil && b.bonus.folder == b.mandatory.folder && b.bonus.name == b.mandatory.name &&
		(b.bonus.how == b.mandatory.how && !b.bonus.guessed || b.bonus.guessed && len(bonus) == 0) {
		b.bonus = nil
	}
	if b.bonus == nil {
		return
	}
	b.bonus.code = b.code
	if len(plain) > 0 && len(bonus) > 0 {
		// A bonus with about as many files is a whole copy. A small one adds to the mandatory code.
		if len(bonus)*3 < len(plain)*2 {
			bonus = append(bonus, filter(plain, func(file string) bool { return !mandatoryWords.isIn(file) })...)
		}
		first, second := sources.code(plain), sources.code(sources.withIncluded(bonus, plain))
		b.mandatory.code, b.bonus.code = first.withoutMacrosOf(second), second.withoutMacrosOf(first)
	}
}

// fullest returns the program that knows most letters.
func (b *codebase) fullest() *program { return cmp.Or(b.bonus, b.mandatory) }

func (s *study) setCommands() {
	s.settings.Run, s.settings.Build = s.mandatory.runCommand(), s.buildCommand(s.mandatory)
	s.settings.RunFolder = folderSetting(s.mandatory.runFolder)
	s.guessIf(s.mandatory.guessed && s.settings.Run != "", "game.run")
	if s.bonus == nil {
		return
	}
	s.settings.Bonus.Run, s.settings.Bonus.Build = s.bonus.runCommand(), s.buildCommand(s.bonus)
	if s.bonus.runFolder != s.mandatory.runFolder {
		s.settings.Bonus.RunFolder = s.bonus.runFolder
	}
	s.guessIf(s.bonus.guessed, "bonus.run")
}

// runCommand is empty for a program outside the game folder, whatever the Makefile says.
func (p *program) runCommand() string {
	file, err := filepath.Rel(p.runFolder, path.Join(p.folder, p.name))
	if p.name == "" || err != nil || !filepath.IsLocal(path.Join(p.folder, p.name)) {
		return ""
	}
	if filepath.IsLocal(file) {
		file = "./" + file
	}
	return launch.Quote([]string{filepath.ToSlash(file)}) + " {map}"
}

func (b *codebase) buildCommand(p *program) string {
	if !hasMakefile(b.abs(p.folder)) {
		return ""
	}
	words := []string{"make"}
	if p.folder != "." {
		words = append(words, "-C", p.folder)
	}
	if p.goal != "" {
		words = append(words, p.goal)
	}
	return launch.Quote(words)
}

func (b *codebase) guessIf(isGuess bool, key string) {
	if isGuess {
		b.guessed[key] = true
	}
}

var (
	soLongName = regexp.MustCompile(`(?i)so.?long`)
	cub3DName  = regexp.MustCompile(`(?i)cube?.?3.?d`)
)

func formatByName(program string) model.Format {
	switch name := path.Base(program); {
	case soLongName.MatchString(name):
		return model.Ber
	case cub3DName.MatchString(name):
		return model.Cub
	}
	return ""
}

func libraryByName(makefile string) Library {
	switch text := strings.ToLower(makefile); {
	case strings.Contains(text, "mlx42"):
		return MLX42
	case strings.Contains(text, "mlx"), strings.Contains(text, "minilibx"):
		return MiniLibX
	}
	return ""
}
