package learn

import (
	"maps"
	"math/bits"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"cubber/internal/spritename"
	"cubber/model"
)

// learnRunFolders takes the Makefile's folder, unless the levels' textures are only found from the top one.
func (s *study) learnRunFolders() {
	for _, p := range s.programs() {
		loadFrom := func(folder string) int {
			return count(s.levelsOf(p), func(l *level) bool { return s.hasTextures(l, folder) })
		}
		p.runFolder = p.folder
		if p.folder != "." && loadFrom(".") > 2*loadFrom(p.folder) {
			p.runFolder = "."
		}
	}
}

// hasTextures reports whether all the level's textures are there for a game that runs in the folder.
func (s *study) hasTextures(l *level, runFolder string) bool {
	for _, paths := range l.Paths() {
		if slices.ContainsFunc(paths, func(file string) bool { return filepath.IsAbs(file) || !exists(s.abs(path.Join(runFolder, file))) }) {
			return false
		}
	}
	return true
}

// wallsOf returns the files of a level's four walls that lie in the game's folder.
func (s *study) wallsOf(l *level) (files []string) {
	for _, d := range model.Directions() {
		value, _ := l.Value(model.WallTexture(d))
		if file := path.Join(s.programOf(l).runFolder, value); value != "" && filepath.IsLocal(file) && isOneLine(file) && isFile(s.abs(file)) {
			files = append(files, file)
		}
	}
	return files
}

// learnTextures finds the folder and the size of the textures, and the levels that new ones start from.
func (s *study) learnTextures() {
	used := map[string]bool{}
	for name, file := range s.settings.Sprites {
		if spritename.Base(name) == name { // Facings and pieces are many, and would outvote the rest.
			used[file] = true
		}
	}
	for _, l := range s.levels {
		for _, file := range s.wallsOf(l) {
			used[file] = true
		}
	}
	files := filter(s.images, func(file string) bool { return used[file] })
	if len(files) == 0 {
		files = s.images
	}
	if folder := usualFolder(files); s.suitsTextures(folder) {
		s.settings.TexturesFolder = folderSetting(folder)
	}
	if s.format != model.Cub {
		return
	}
	s.learnTextureSize(slices.Sorted(maps.Keys(used)))
	s.learnOddSizes()
	s.learnOwnReader()
	s.settings.Pattern = s.patternOf(s.mandatory, s.levelsOf(s.mandatory))
	if s.bonus != nil {
		s.settings.Bonus.Pattern = s.patternOf(s.bonus, s.levelsOf(s.bonus))
		if s.settings.Pattern == "" { // Many students keep only bonus maps, whose walls suit both programs.
			s.settings.Pattern = s.patternOf(s.mandatory, s.levelsOf(s.bonus))
		}
	}
	s.learnSurfaces()
}

// suitsTextures refuses a folder that merely lies above the images, or that only one of two programs has.
func (s *study) suitsTextures(folder string) bool {
	isIn := func(file string) bool { return isInside(file, folder) }
	isOnePrograms := s.mandatory.runFolder != s.fullest().runFolder &&
		slices.ContainsFunc(s.programs(), func(p *program) bool { return p.runFolder != "." && isInside(folder, p.runFolder) })
	return !strings.ContainsAny(folder, " \t") && !isOnePrograms && !slices.ContainsFunc(s.sources, isIn)
}

// usualFolder returns the deepest folder that holds more than half of the files.
func usualFolder(files []string) string {
	held := map[string]int{}
	for _, file := range files {
		for folder := path.Dir(file); folder != "."; folder = path.Dir(folder) {
			held[folder]++
		}
	}
	depths := tally[string]{}
	for folder, n := range held {
		depths[folder] = weight(n*2 > len(files), float64(depth(folder)))
	}
	return depths.best()
}

var textureWords = vocabularyOf("tex texture* text txt txtr xpm")

// learnTextureSize sets a size if all walls have it, or if many have it and the code has it as a macro.
func (s *study) learnTextureSize(walls []string) {
	sides := tally[int]{}
	for _, file := range walls {
		sides[s.sizeOf(file).side()]++
	}
	macros := tally[int]{}
	for name := range s.code.constants {
		words, side := wordsOf(name), s.code.number(token{nameToken, name})
		if textureWords.hasAny(words) && sizeWords.hasAny(words) && s.code.names[name] {
			macros[side] = sides[side]
		}
	}
	side := macros.best()
	if side == 0 && len(sides) == 1 {
		side = sides.best()
	}
	if minTile <= side && side <= 1024 {
		s.settings.TextureSize = side
		s.guessIf(macros[side] == 0, "game.texture_size")
	}
}

// learnOddSizes switches texture-size off for a game that needs such walls, or is played with them all the time.
func (s *study) learnOddSizes() {
	isUsual := func(side int) bool { return bits.OnesCount(uint(side)) == 1 }
	odd := count(s.levels, func(l *level) bool {
		walls := s.wallsOf(l)
		return slices.ContainsFunc(walls, func(file string) bool {
			size := s.sizeOf(file)
			return size != imageSize{} && (!isUsual(size.side()) || size != s.sizeOf(walls[0]))
		})
	})
	if size := s.settings.TextureSize; !isUsual(size) && (size != 0 || 2*odd > len(s.levels)) {
		switchOff(model.TextureSize)(&s.settings.Rules)
		s.guessed["severity.texture-size"] = true
	}
}

// patternOf returns the level with the fullest header, of those whose textures the program finds and can load.
func (s *study) patternOf(p *program, levels []*level) string {
	points := tally[int]{}
	for i, l := range levels {
		walls := s.wallsOf(l)
		slices.Sort(walls)
		if s.hasTextures(l, p.runFolder) && !slices.ContainsFunc(walls, p.code.cannotLoad) {
			points[i+1] = float64(len(l.Scene())+len(slices.Compact(walls))) + 4*s.levelScore(l)
		}
	}
	if best := points.best(); best > 0 {
		return levels[best-1].file
	}
	return ""
}

// cannotLoad is true of an image that neither library loads, unless it is a BMP and the code has a reader of its own.
func (c *code) cannotLoad(file string) bool {
	return hasExtension(strings.ToLower(file), ".jpg", ".jpeg", ".gif", ".webp") || isBitmap(file) && !c.readsBitmaps()
}

func isBitmap(file string) bool { return hasExtension(file, ".bmp") }

// readsBitmaps is also true of a game that only saves a screenshot, as the 2020 subject asked.
func (c *code) readsBitmaps() bool { return anyKey(c.strings, isBitmap) }

// learnOwnReader switches texture-format off for a game whose levels have BMP walls, which it reads by itself.
func (s *study) learnOwnReader() {
	if slices.ContainsFunc(s.levels, func(l *level) bool {
		return slices.ContainsFunc(s.wallsOf(l), isBitmap) && s.programOf(l).code.readsBitmaps()
	}) {
		switchOff(model.TextureFormat)(&s.settings.Rules)
		s.guessed["severity.texture-format"] = true
	}
}

// learnSurfaces gives a game whose F and C must be paths a floor and a ceiling to offer.
func (s *study) learnSurfaces() {
	if !s.custom.SurfaceTexturesOnly {
		return
	}
	for _, l := range s.levelsOf(s.fullest()) {
		floor, _ := l.Value(model.FloorColour)
		ceiling, _ := l.Value(model.CeilingColour)
		if folder := s.fullest().runFolder; s.hasTextures(l, folder) && isOneLine(floor+ceiling) {
			s.settings.Scene = model.Scene{model.FloorColour: path.Join(folder, floor), model.CeilingColour: path.Join(folder, ceiling)}
			return
		}
	}
}
