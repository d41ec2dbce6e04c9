package learn

import (
	"regexp"
	"slices"
	"strings"

	"cubber/export/project"
	"cubber/model"
)

// roleOf weighs what the code, the README and the maps say of a letter.
func (s *study) roleOf(letter model.Tile, legend []string) (model.Role, float64) {
	points, inHeader := tally[model.Role]{}, wordsOf(stem(s.imageInHeader(letter)))
	for role, m := range letterMeanings {
		points[role] = 7*m.strength(s.code.namesOf(letter)) + 5*m.strength(legend) + s.code.saysOf(letter, m) + 3*s.artSaysOf(letter, m) +
			7*m.strength(inHeader)
	}
	points[model.Wall] += 6 * spriteMeanings[model.Wall].strength(s.code.namesOf(letter))
	points[model.Wall] += weight(s.format == model.Cub && s.code.isKindOfWall(letter), sureEvidence)
	if s.format == model.Cub && s.code.stopsRays(letter) {
		points[model.Floor], points[model.Wall] = 0, points[model.Wall]+2
	}
	if s.format == model.Ber {
		points[model.Door] /= 3     // Most doors in a so_long are its exit,
		points[model.Pickup] *= 0.7 // and its collectibles are named all over the code.
		points[model.Pickup] += weight(s.code.countsAsCollectible(letter), 4)
		points[model.Enemy] += 1 + s.code.saysOf(letter, meaning{sure: lossWords})/2
	}
	switch p := s.placesOf(letter); {
	case p.cells == 0:
	case p.outside*10 > p.cells:
		points[model.Wall] += 20
	case s.format == model.Cub && p.between*4 >= p.cells*3:
		points[model.Door] += 3 + weight(p.cells >= 4, 2)
	case s.format == model.Cub && p.between*4 < p.cells:
		points[model.Door] /= 3
	}
	points[s.usualRole(letter)] += 1.5
	role := points.best()
	if role == model.Pickup && s.format == model.Ber && s.code.countsAsCollectible(letter) {
		return model.Collectible, points[role]
	}
	if m := letterMeanings[role]; role == model.Enemy && m.strength(slices.Concat(s.code.namesOf(letter), legend, inHeader))+s.artSaysOf(letter, m) == 0 {
		return role, min(points[role], sureEvidence/2) // The code that moves enemies also tests the letters that are in their way.
	}
	return role, points[role]
}

// usualRole is the role for a letter of which nothing else is known.
func (s *study) usualRole(letter model.Tile) model.Role {
	if s.format == model.Ber {
		return model.Enemy
	}
	if levels := s.levelsWith(letter); len(levels) > 0 {
		for _, tile := range project.Guess(levels[0].Level).Tiles {
			if tile.Letter == letter && tile.Role != model.Secret && tile.Role != model.Trap && tile.Role != model.Wall {
				return tile.Role
			}
		}
	}
	return model.Decoration
}

// countsAsCollectible looks for code such as: if (c == 'C' || c == 'K') count++.
func (c *code) countsAsCollectible(letter model.Tile) bool {
	return slices.ContainsFunc(c.mentions[letter], func(m mention) bool {
		return m.has('C') && !m.has('0') && !m.has('E') && !m.has('P') &&
			slices.ContainsFunc(m.body, func(st *statement) bool { return slices.Contains(st.tokens, token{signToken, "+"}) })
	})
}

// isKindOfWall looks for code such as: if (c == 'A') wall_type = ANIMATED. A door is set the same way, but is named.
func (c *code) isKindOfWall(letter model.Tile) bool {
	mentions := c.mentions[letter]
	return !slices.ContainsFunc(mentions, func(m mention) bool { return doorWords.hasAny(m.bodyWords()) || doorWords.isIn(m.function) }) &&
		slices.ContainsFunc(mentions, func(m mention) bool {
			return len(m.letters) == 1 && len(m.body) == 1 && slices.Contains(m.bodyWords(), "wall")
		})
}

// stopsRays looks for code such as: if (c == '1' || c == '4') hit = 1.
func (c *code) stopsRays(letter model.Tile) bool {
	return slices.ContainsFunc(c.mentions[letter], func(m mention) bool {
		return m.kind == tested && m.has('1') && !m.has('0') && !c.excludes(m) && slices.Contains(m.bodyWords(), "hit")
	})
}

// saysOf adds up the words near a letter's mentions. A statement about many letters says little about each.
func (c *code) saysOf(letter model.Tile, m meaning) (points float64) {
	for _, at := range c.mentions[letter] {
		if at.kind == listed || at.floods() {
			continue
		}
		near := 2*m.strength(at.bodyWords()) + 1.5*m.strength(at.words()) + 1.5*m.strength(wordsOf(at.function)) + m.strength(wordsOf(stem(at.file)))
		points += near / float64(len(at.letters))
	}
	return 9 * points / (points + 5) // The first few mentions count most.
}

// artSaysOf returns how well the image that is drawn for a letter fits a meaning.
func (s *study) artSaysOf(letter model.Tile, m meaning) (strength float64) {
	for pic, drawn := range s.galleryOf(s.fullest()).drawnFor(letter) {
		if fits := drawn * m.strength(slices.Concat(pic.nameWords, pic.folderWords)); fits > strength && !s.isStandard(pic.file) {
			strength = fits
		}
	}
	return strength
}

// places counts where a letter lies in all levels.
type places struct {
	cells, outside       int // outside: in the border, or beside empty space
	between              int // two opposite walls, with a way through
	northSouth, westEast int // two opposite walls
}

func (s *study) placesOf(letter model.Tile) (p places) {
	for _, l := range s.levelsWith(letter) {
		for y, row := range l.Rows {
			for x, t := range row.Tiles {
				if t == letter {
					p.add(l.Level, model.Cell{X: x, Y: y})
				}
			}
		}
	}
	return p
}

func (p *places) add(l *model.Level, c model.Cell) {
	isWall := func(d model.Direction) bool { return l.At(c.Step(d)) == '1' }
	northSouth, westEast := isWall(model.North) && isWall(model.South), isWall(model.West) && isWall(model.East)
	directions := model.Directions()
	p.cells++
	p.northSouth += int(weight(northSouth, 1))
	p.westEast += int(weight(westEast, 1))
	p.between += int(weight(northSouth && !isWall(model.West) && !isWall(model.East) || westEast && !isWall(model.North) && !isWall(model.South), 1))
	p.outside += int(weight(slices.ContainsFunc(directions[:], func(d model.Direction) bool { return !l.Contains(c.Step(d)) }), 1))
}

// sides returns where all the cells have their walls, if they agree.
func (p places) sides() model.Sides {
	switch p.cells {
	case 0:
		return ""
	case p.northSouth:
		return model.NorthSouth
	case p.westEast:
		return model.WestEast
	case p.between:
		return model.AnySides
	}
	return ""
}

// A legend has lines such as "- `X` for an enemy" or "| X | enemy |", or sentences with a quoted letter.
var (
	legendLine   = regexp.MustCompile("^[\\s|>*+-]*[`'\"*]*([!-~])[`'\"*]*\\s*(?:[:=|–—→-]|for |is |\\s)\\s*(.*)")
	quotedLetter = regexp.MustCompile("[`'\"*(]([A-Za-z2-9])[`'\"*)]")
)

// readLegend returns the words that the README has beside each letter.
func (s *study) readLegend() map[model.Tile][]string {
	const maxReadmes, maxWords = 3, 10
	legend := map[model.Tile][]string{}
	for _, file := range s.readmes[:min(len(s.readmes), maxReadmes)] {
		for line := range strings.Lines(s.readText(file)) {
			letter, text := "", line
			if match := legendLine.FindStringSubmatch(line); match != nil && !strings.ContainsAny(match[1], "#-*>|+") {
				letter, text = match[1], match[2]
			} else if quoted := quotedLetter.FindAllStringSubmatch(line, 2); len(quoted) == 1 {
				letter = quoted[0][1]
			}
			if words := wordsOf(text); letter != "" && len(words) <= 3*maxWords && !keyWords.hasAny(words) {
				legend[model.Tile(letter[0])] = append(legend[model.Tile(letter[0])], words...)
			}
		}
	}
	return legend
}

// keyWords mark the README's list of keys, which looks like a legend.
var keyWords = vocabularyOf("press* toggle* strafe arrow")
