package learn

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"cubber/export/project"
	"cubber/internal/spritename"
	"cubber/model"
)

// A standardSprite is one of the subject's tiles.
type standardSprite struct {
	key      string // in cubber.toml
	role     model.Role
	letter   model.Tile
	animates bool // Numbered walls and floors are variants, and a numbered exit opens.
}

var standardSprites = []standardSprite{
	{"wall", model.Wall, '1', false}, {"floor", model.Floor, '0', false}, {"player", model.Spawn, 'P', true},
	{"collectible", model.Collectible, 'C', true}, {"exit", model.Exit, 'E', false},
}

// The points that an image needs to be a sprite at all, and to be more than a guess.
const (
	leastEvidence = 2.0
	sureEvidence  = 8.0
)

// A skin is the sprites of one program, by their keys.
type skin struct {
	frames   map[string][]string
	guessed  map[string]bool
	tileSize int
}

func (s *study) learnSprites() {
	if s.format != model.Ber {
		return
	}
	first, second := s.skinOf(s.mandatory), skin{}
	if s.bonus != nil {
		second = s.skinOf(s.bonus)
		s.borrow(first, second)
	}
	s.settings.Rules.TileSize = first.tileSize
	s.settings.Sprites, s.settings.SpriteFrames = s.spriteSettings(first, "sprites.")
	s.guessIf(first.guessed["tile_size"], "game.tile_size")
	if s.bonus == nil {
		return
	}
	addsNothing := func(key string, frames []string) bool {
		isWeaker := second.guessed[key] && first.frames[key] != nil && !saysBonus(frames[0]) && !first.guessed[key] &&
			!slices.Contains(frames, first.frames[key][0]) // An animation of the same sprite is no rival.
		return slices.Equal(frames, first.frames[key]) || isWeaker && !s.bonus.gallery.loadsInstead(frames[0], first.frames[key][0])
	}
	maps.DeleteFunc(second.frames, func(key string, frames []string) bool { return spritename.Base(key) == key && addsNothing(key, frames) })
	maps.DeleteFunc(second.frames, func(key string, frames []string) bool {
		return second.frames[spritename.Base(key)] == nil && addsNothing(key, frames) // Otherwise it may not be inherited.
	})
	s.settings.Bonus.Sprites, s.settings.Bonus.SpriteFrames = s.spriteSettings(second, "bonus.sprites.")
	if second.tileSize != first.tileSize && second.tileSize != 0 {
		s.settings.Bonus.TileSize = second.tileSize
		s.guessIf(second.guessed["tile_size"], "bonus.tile_size")
	}
}

// loadsInstead reports whether the code names one image and not another.
func (g *gallery) loadsInstead(file, other string) bool {
	return g.byFile[file].use == named && g.byFile[other].use == unnamed
}

// borrow gives the mandatory program a sprite that only the bonus code explains, if it loads that image too.
func (a *artwork) borrow(mandatory, bonus skin) {
	for _, sprite := range standardSprites {
		frames := bonus.frames[sprite.key]
		if mandatory.frames[sprite.key] != nil || frames == nil {
			continue
		}
		isTaken := anyKey(mandatory.frames, func(key string) bool { return slices.Contains(mandatory.frames[key], frames[0]) })
		if pic := a.galleryOf(a.mandatory).byFile[frames[0]]; pic.use == named && !isTaken {
			mandatory.frames[sprite.key], mandatory.guessed[sprite.key] = frames[:1], true
		}
	}
}

func (s *study) spriteSettings(k skin, table string) (sprites map[string]string, animated map[string][]string) {
	if len(k.frames) == 0 {
		return nil, nil
	}
	sprites, animated = map[string]string{}, map[string][]string{}
	for key, frames := range k.frames {
		sprites[key] = frames[0]
		if len(frames) > 1 {
			animated[key] = frames
		}
		s.guessIf(k.guessed[key], table+key)
	}
	return sprites, animated
}

// A match is the evidence that a picture is a tile's sprite.
type match struct {
	sprite   standardSprite
	picture  *picture
	evidence float64
	points   float64 // the evidence, and how well the picture would serve
}

// isSure asks for two signs that agree, of the file's name, the code's name for it, and the place where it is drawn.
// Only a name that says the role outright is enough alone.
func (m match) isSure(g *gallery) bool {
	pic, says := m.picture, spriteMeanings[m.sprite.role].strength
	byFile, byCode := says(slices.Concat(pic.nameWords, pic.folderWords)), says(pic.handleWords)
	signs := weight(byFile > 0, 1) + weight(byFile == 1, 1) + weight(byCode > 0, 1) + weight(g.drawnFor(m.sprite.letter)[pic] > 0.5, 1)
	place, isPlaced := placeIn(pic.nameWords)
	isEdge := m.sprite.role == model.Wall && isPlaced && place != spritename.Inside
	return m.evidence >= sureEvidence && signs >= 2 && pic.use == named && !isEdge && !screenWords.hasAny(pic.nameWords)
}

// isRivalledBy reports whether another loaded picture would do nearly as well, and is not just another frame or state of the same thing.
func (m match) isRivalledBy(other match) bool {
	const leastLead = 1.0
	if other.sprite != m.sprite || other.picture == m.picture || other.picture.use != named || other.points <= m.points-leastLead {
		return false
	}
	isPose := other.picture.family() == m.picture.family() || other.picture.namesOnlyPose()
	isSameThing := m.sprite.animates && isPose || m.picture.looksOpen() != other.picture.looksOpen()
	return !isSameThing
}

// skinOf hands out the pictures from the clearest match down, so that a doubtful one cannot take another tile's.
func (a *artwork) skinOf(p *program) skin {
	g := a.galleryOf(p)
	k := skin{frames: map[string][]string{}, guessed: map[string]bool{}}
	var matches []match
	for _, pic := range g.pictures {
		for _, sprite := range standardSprites {
			if evidence := evidenceFor(sprite, pic, g); evidence >= leastEvidence {
				matches = append(matches, match{sprite, pic, evidence, evidence + a.fitness(pic, p) - sprite.misfit(pic)})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.points, a.points) })
	taken := map[*picture]bool{}
	for _, m := range matches {
		if key := m.sprite.key; k.frames[key] == nil && !taken[m.picture] && m.points > 0 {
			taken[m.picture], k.frames[key] = true, []string{m.picture.file}
			k.guessed[key] = !m.isSure(g) || slices.ContainsFunc(matches, m.isRivalledBy)
			if m.sprite.animates {
				k.frames[key] = a.framesOf(m.picture, p)
			}
		}
	}
	a.fillFiercePlayer(k, p, taken)
	a.fillLastSprite(k, p, taken)
	k.addOpenExit(g, filter(matches, func(m match) bool {
		return m.sprite.role == model.Exit && !taken[m.picture] && (m.picture.use != unnamed || g.inUse == 0)
	}))
	k.tileSize, k.guessed["tile_size"] = a.tileSizeOf(p, k, g.side)
	a.addVariants(k, p)
	return k
}

// addOpenExit looks among the exit's other pictures. Beside one that is called closed, the plain one is the open one.
func (k skin) addOpenExit(g *gallery, others []match) {
	const closed, open = spritename.Exit, spritename.OpenExit
	set := func(key string, m match) {
		k.frames[key], k.guessed[key] = []string{m.picture.file}, m.evidence < sureEvidence
	}
	if i := slices.IndexFunc(others, func(m match) bool { return m.picture.looksOpen() }); i >= 0 {
		set(open, others[i])
		return
	}
	if k.frames[closed] == nil {
		return
	}
	isClosed := g.byFile[k.frames[closed][0]].looksClosed()
	i := slices.IndexFunc(others, func(m match) bool {
		return m.picture.looksClosed() != isClosed && m.evidence >= clearEvidence && !screenWords.hasAny(m.picture.nameWords)
	})
	switch {
	case i >= 0 && isClosed:
		set(open, others[i])
	case i >= 0:
		k.frames[open], k.guessed[open] = k.frames[closed], k.guessed[closed]
		set(closed, others[i])
	default:
		k.addNumberedExit(g)
	}
}

// addNumberedExit guesses that an exit whose pictures differ only by a number is closed in the first and open in the last.
func (k skin) addNumberedExit(g *gallery) {
	const closed, open = spritename.Exit, spritename.OpenExit
	exit := g.byFile[k.frames[closed][0]]
	isAnotherSprite := func(pic *picture) bool {
		return pic != exit && anyKey(k.frames, func(key string) bool { return slices.Contains(k.frames[key], pic.file) })
	}
	stages := filter(g.bySeries[exit.series], func(pic *picture) bool { return pic.use == named })
	if len(stages) < 2 || exit.looksClosed() || spriteMeanings[model.Exit].strength(exit.nameWords) == 0 || slices.ContainsFunc(stages, isAnotherSprite) {
		return
	}
	k.guessed[closed] = k.guessed[closed] || stages[0] != exit
	k.frames[closed], k.frames[open], k.guessed[open] = []string{stages[0].file}, []string{stages[len(stages)-1].file}, true
}

// addVariants adds the player's facings and the wall's pieces. Only names tell of them, so the pieces are guesses.
func (a *artwork) addVariants(k skin, p *program) {
	if player := k.frames[spritename.Player]; player != nil {
		maps.Copy(k.frames, a.facingsOf(spritename.Player, model.Spawn, player[0], p))
	}
	if k.frames[spritename.Wall] == nil {
		return
	}
	for key, file := range a.wallPiecesOf(p, k) {
		k.frames[key], k.guessed[key] = []string{file}, key != spritename.Wall || k.guessed[key]
	}
}

// fillFiercePlayer takes a fox or a ghost for the player if the mandatory program loads it, since that has no enemies.
// It is better than a guess which only the bonus program loads.
func (a *artwork) fillFiercePlayer(k skin, p *program, taken map[*picture]bool) {
	mandatory, player := a.galleryOf(a.mandatory), k.frames[spritename.Player]
	if a.bonus == nil || player != nil && (!k.guessed[spritename.Player] || mandatory.byFile[player[0]].use != unnamed) {
		return
	}
	for _, pic := range p.gallery.pictures {
		isFierce := enemyMeaning.likely.hasAny(pic.nameWords) && !enemyMeaning.sure.hasAny(slices.Concat(pic.handleWords, pic.folderWords))
		if isFierce && pic.use == named && mandatory.byFile[pic.file].use == named && !taken[pic] {
			taken[pic], k.frames[spritename.Player], k.guessed[spritename.Player] = true, a.framesOf(pic, p), true
			return
		}
	}
}

// fillLastSprite gives the one tile that has no sprite the best picture that is loaded and has no other use.
func (a *artwork) fillLastSprite(k skin, p *program, taken map[*picture]bool) {
	missing := filter(standardSprites, func(sprite standardSprite) bool { return k.frames[sprite.key] == nil })
	if len(missing) != 1 {
		return
	}
	const mostVariants = 5
	points := tally[string]{}
	for _, pic := range p.gallery.pictures {
		isFrameOrDigit := count(p.gallery.bySeries[pic.series], func(other *picture) bool { return other.use != unnamed }) > mostVariants
		isFree := !taken[pic] && pic.use != unnamed && !screenWords.hasAny(pic.nameWords) && !isFrameOrDigit
		if missing[0].role != model.Spawn {
			isFree = isFree && !slices.Contains(pic.nameWords, "left") && !slices.Contains(pic.nameWords, "right")
		}
		for _, m := range spriteMeanings {
			isFree = isFree && m.strength(slices.Concat(pic.nameWords, pic.handleWords)) == 0
		}
		points[pic.file] = weight(isFree && a.sizeOf(pic.file).side() == p.gallery.side, a.fitness(pic, p))
	}
	if file := points.best(); file != "" {
		k.frames[missing[0].key], k.guessed[missing[0].key] = []string{file}, true
		if missing[0].animates {
			k.frames[missing[0].key] = a.framesOf(p.gallery.byFile[file], p)
		}
	}
}

// misfit holds against a picture that it is an edge piece or an open exit.
func (sprite standardSprite) misfit(p *picture) float64 {
	isEdge := sideWords.hasAny(p.nameWords) || slices.Contains(p.nameWords, "right") || slices.Contains(p.nameWords, "r")
	return weight(sprite.role == model.Exit && p.looksOpen(), 6) + weight((sprite.role == model.Wall || sprite.role == model.Floor) && isEdge, 4)
}

func (p *picture) looksOpen() bool {
	return openWords.hasAny(p.nameWords) || openWords.hasAny(p.handleWords)
}

func (p *picture) looksClosed() bool {
	return closedWords.hasAny(p.nameWords) || closedWords.hasAny(p.handleWords)
}

// saysOf weighs the words around a picture. The code's own names count most, since files are often named for what they show.
func (p *picture) saysOf(m meaning) float64 {
	return 7*m.strength(p.handleWords) + 4*m.strength(p.nameWords) + 3*m.strength(p.folderWords) + 2*m.strength(p.functionWords)
}

func evidenceFor(sprite standardSprite, pic *picture, g *gallery) float64 {
	// Code that finds floor often goes on to draw whoever steps there.
	evidence := pic.saysOf(spriteMeanings[sprite.role]) + (7-weight(sprite.role == model.Floor, 3))*g.drawnFor(sprite.letter)[pic]
	evidence += weight(stem(pic.file) == string(rune(sprite.letter)) && sprite.letter > '9', 3)
	evidence += weight(sprite.role == model.Spawn && g.isNamelessWalker(pic), clearEvidence+leastEvidence)
	if evidence == 0 {
		return 0
	}
	// Enemies are drawn where the code finds floor, too.
	rival := weight(sprite.role == model.Floor, 2*pic.saysOf(spriteMeanings[model.Enemy]))
	for role, other := range spriteMeanings {
		if role != sprite.role {
			rival = max(rival, pic.saysOf(other))
		}
	}
	return evidence - rival/2
}

// fitness prefers a picture that the code loads, of a tile's size, that shows the thing at rest.
func (a *artwork) fitness(pic *picture, p *program) float64 {
	usualSide := p.gallery.side
	// In code, text is short for texture, and a number beside a piece of a path is that of a frame.
	handleWords := filter(pic.handleWords, func(word string) bool {
		return word != "text" && !(pic.use == partlyNamed && strings.HasPrefix(word, "num"))
	})
	words := slices.Concat(pic.nameWords, handleWords, pic.folderWords[max(len(pic.folderWords)-2, 0):])
	points := [...]float64{unnamed: weight(p.gallery.inUse > 0, -3), partlyNamed: 2, named: 5}[pic.use]
	points += weight(a.sizeOf(pic.file).side() == usualSide, 2) - weight(usualSide > 0 && a.sizeOf(pic.file).width > 3*usualSide, 5)
	points += weight(restWords.hasAny(words), 1) - weight(sideWords.hasAny(words), 1.5) - weight(slices.Contains(words, "right"), 0.7)
	points -= weight(rareWords.hasAny(words), 3) + weight(screenWords.hasAny(slices.Concat(words, pic.folderWords)), 4)
	points -= weight(saysBonus(pic.file) && p != a.fullest(), 2) + weight(!isInside(pic.file, p.folder), 1)
	if p == a.bonus && pic.use == named && a.galleryOf(a.mandatory).byFile[pic.file].use == unnamed {
		points++ // The bonus code brought it.
	}
	return points - 0.3*float64(len(pic.nameWords))
}

// isStandard reports whether the image is a frame of one of the subject's tiles.
func (s *study) isStandard(file string) bool {
	bonus := s.settings.Bonus
	return slices.ContainsFunc(project.SpriteNames(), func(key string) bool {
		return slices.Contains(s.settings.Frames(key), file) || bonus.Sprites[key] == file || slices.Contains(bonus.SpriteFrames[key], file)
	})
}
