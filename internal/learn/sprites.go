package learn

import (
	"cmp"
	"maps"
	"slices"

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
	first := s.skinOf(s.mandatory)
	s.settings.Rules.TileSize = first.tileSize
	s.settings.Sprites, s.settings.SpriteFrames = s.spriteSettings(first, "sprites.")
	s.guessIf(first.guessed["tile_size"], "game.tile_size")
	if s.bonus == nil {
		return
	}
	second := s.skinOf(s.bonus)
	maps.DeleteFunc(second.frames, func(key string, frames []string) bool {
		return slices.Equal(frames, first.frames[key]) || second.guessed[key] && first.frames[key] != nil && !saysBonus(frames[0]) && !first.guessed[key]
	})
	s.settings.Bonus.Sprites, s.settings.Bonus.SpriteFrames = s.spriteSettings(second, "bonus.sprites.")
	if second.tileSize != first.tileSize && second.tileSize != 0 {
		s.settings.Bonus.TileSize = second.tileSize
		s.guessIf(second.guessed["tile_size"], "bonus.tile_size")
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

// skinOf hands out the pictures from the clearest match down, so that a doubtful one cannot take another tile's.
func (s *study) skinOf(p *program) skin {
	p.gallery = s.galleryOf(p)
	k := skin{frames: map[string][]string{}, guessed: map[string]bool{}}
	usual := s.usualSide(p.gallery)
	var matches []match
	for _, pic := range p.gallery.pictures {
		for _, sprite := range standardSprites {
			if evidence := evidenceFor(sprite, pic, p); evidence >= leastEvidence {
				matches = append(matches, match{sprite, pic, evidence, evidence + s.fitness(pic, p, usual) - weight(sprite.role == model.Exit && pic.looksOpen(), 6)})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.points, a.points) })
	taken := map[*picture]bool{}
	for _, m := range matches {
		if key := m.sprite.key; k.frames[key] == nil && !taken[m.picture] && m.points > 0 {
			taken[m.picture], k.frames[key] = true, []string{m.picture.file}
			k.guessed[key] = m.evidence < sureEvidence || m.picture.use != named
			if m.sprite.animates {
				k.frames[key] = s.framesOf(m.picture, p.gallery.pictures)
			}
		}
	}
	for _, m := range matches {
		if m.sprite.role == model.Exit && m.picture.looksOpen() && !taken[m.picture] && (m.picture.use != unnamed || p.gallery.inUse == 0) {
			k.frames["exit_open"], k.guessed["exit_open"] = []string{m.picture.file}, m.evidence < sureEvidence
			break
		}
	}
	k.tileSize, k.guessed["tile_size"] = s.tileSizeOf(p, k, usual)
	return k
}

func (p *picture) looksOpen() bool {
	return openWords.hasAny(p.nameWords) || openWords.hasAny(p.handleWords)
}

// saysOf weighs the words around a picture. The code's own names count most, since files are often named for what they show.
func (p *picture) saysOf(m meaning) float64 {
	return 6*m.strength(p.handleWords) + 4*m.strength(p.nameWords) + 3*m.strength(p.folderWords) + 2*m.strength(p.functionWords)
}

func evidenceFor(sprite standardSprite, pic *picture, p *program) float64 {
	evidence := pic.saysOf(spriteMeanings[sprite.role]) + 5*p.gallery.drawnFor(pic, p.code.mentions[sprite.letter])
	evidence += weight(stem(pic.file) == string(rune(sprite.letter)) && sprite.letter > '9', 3)
	rival := 0.0
	for role, other := range spriteMeanings {
		if role != sprite.role {
			rival = max(rival, pic.saysOf(other))
		}
	}
	return evidence - rival/2
}

// fitness prefers a picture that the code loads, of a tile's size, that shows the thing at rest.
func (s *study) fitness(pic *picture, p *program, usualSide int) float64 {
	words := slices.Concat(pic.nameWords, pic.handleWords)
	points := [...]float64{unnamed: weight(p.gallery.inUse > 0, -3), partlyNamed: 2, named: 5}[pic.use]
	points += weight(s.sizeOf(pic.file).side() == usualSide, 2) - weight(usualSide > 0 && s.sizeOf(pic.file).width > 3*usualSide, 5)
	points += weight(restWords.hasAny(words), 1) - weight(sideWords.hasAny(words), 1.5) - weight(slices.Contains(words, "right"), 0.7)
	points -= weight(rareWords.hasAny(words), 3) + weight(screenWords.hasAny(slices.Concat(words, pic.folderWords)), 4)
	points -= weight(saysBonus(pic.file) && p != s.fullest(), 2) + weight(!isInside(pic.file, p.folder), 1)
	return points - 0.3*float64(len(pic.nameWords))
}

// artOf returns the frames of a bonus letter.
func (s *study) artOf(letter model.Tile, role model.Role) []string {
	p := s.fullest()
	if p.gallery == nil {
		p.gallery = s.galleryOf(p)
	}
	usual := s.usualSide(p.gallery)
	points := tally[int]{}
	for i, pic := range p.gallery.pictures {
		evidence := 8*p.gallery.drawnFor(pic, p.code.mentions[letter]) + pic.saysOf(letterMeanings[role])/2 +
			pic.saysOf(meaning{sure: vocabularyFrom(p.code.namesOf(letter))})
		if evidence >= 1.2 && !s.isTaken(pic.file) {
			points[i+1] = evidence + s.fitness(pic, p, usual)
		}
	}
	if best := points.best(); best > 0 {
		return s.framesOf(p.gallery.pictures[best-1], p.gallery.pictures)
	}
	return nil
}

// isTaken reports whether a tile has the image already.
func (s *study) isTaken(file string) bool {
	bonus := s.settings.Bonus
	return slices.ContainsFunc(standardSprites, func(sprite standardSprite) bool {
		return slices.Contains(s.settings.Frames(sprite.key), file) || bonus.Sprites[sprite.key] == file || slices.Contains(bonus.SpriteFrames[sprite.key], file)
	}) || slices.ContainsFunc(s.custom.Tiles, func(t model.CustomTile) bool { return slices.Contains(t.Frames, file) })
}
