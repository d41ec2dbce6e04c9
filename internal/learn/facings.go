package learn

import (
	"path"
	"slices"
	"strings"

	"cubber/internal/spritename"
	"cubber/model"
)

// facingsOf returns the frames of the player or the enemy for each direction, by their keys.
// One direction alone is only how the artist drew it.
func (a *artwork) facingsOf(who string, role model.Role, usual string, p *program) map[string][]string {
	g := a.galleryOf(p)
	if g.byFile[usual] == nil {
		return nil
	}
	var points [4]tally[string]
	for d := range points {
		points[d] = tally[string]{}
	}
	for _, pic := range g.inUseOrAll() {
		d, faces := pic.facing()
		if faces && pic.showsSameAs(g.byFile[usual], role) && a.drawsAlike(pic.file, usual, p) && !rareWords.hasAny(pic.nameWords) {
			const anyWillDo = 100
			isFirst := g.bySeries[pic.series][0] == pic
			points[d][pic.file] = anyWillDo + a.fitness(pic, p) + weight(isFirst, 0.1) + weight(pic.series == g.byFile[usual].series, 2)
		}
	}
	facings := map[string][]string{}
	for _, d := range model.Directions() {
		if file := points[d].best(); file != "" {
			facings[spritename.Facing(who, d)] = a.framesOf(g.byFile[file], p)
		}
	}
	if len(facings) < 2 {
		return nil
	}
	return facings
}

// inUseOrAll returns the pictures that the code names, or all if it names none.
func (g *gallery) inUseOrAll() []*picture {
	return filter(g.pictures, func(p *picture) bool { return p.use != unnamed || g.inUse == 0 })
}

// facing asks the code's names first, then the file's, then its folder's. Words for two directions say nothing.
func (p *picture) facing() (model.Direction, bool) {
	for _, words := range [][]string{p.handleWords, p.nameWords, p.folderWords[max(len(p.folderWords)-1, 0):]} {
		all := model.Directions()
		if found := filter(all[:], func(d model.Direction) bool { return facingWords[d].hasAny(words) }); len(found) == 1 {
			return found[0], true
		}
	}
	return 0, false
}

// isNamelessWalker is true of down1 or idle beside up1, left1 and right1. Students leave out the name only for the player.
func (g *gallery) isNamelessWalker(pic *picture) bool {
	walks := func(p *picture, way vocabulary) bool {
		return p.use != unnamed && len(p.nameWords) == 1 && way.has(p.nameWords[0])
	}
	if !walks(pic, waitingWords) && !slices.ContainsFunc(walkingWords[:], func(way vocabulary) bool { return walks(pic, way) }) {
		return false
	}
	words := slices.Concat(pic.handleWords, pic.folderWords, pic.functionWords, pic.sourceWords)
	if enemyMeaning.strength(words) > 0 || wallPieceWords.hasAny(words) {
		return false
	}
	return !slices.ContainsFunc(walkingWords[:], func(way vocabulary) bool {
		return !slices.ContainsFunc(g.pictures, func(p *picture) bool { return walks(p, way) && path.Dir(p.file) == path.Dir(pic.file) })
	})
}

// showsSameAs reports whether the picture is of the same figure as its usual one: by the
// words for its role, or by a name that differs only in the direction and the pose.
func (p *picture) showsSameAs(usual *picture, role model.Role) bool {
	if role == model.Spawn && enemyMeaning.sure.hasAny(p.folderWords) && !enemyMeaning.sure.hasAny(usual.folderWords) {
		return false // An enemy that began as a copy of the player may still have its name.
	}
	if p.isPoseOf(usual, role) {
		return true
	}
	own := p.saysOf(spriteMeanings[role])
	if role == model.Enemy {
		own = p.saysOf(enemyMeaning) // A trap is no pose of an enemy.
	}
	for other, meaning := range spriteMeanings {
		if other != role && p.saysOf(meaning) > own {
			return false
		}
	}
	return own >= 3 || p.hasSubjectOf(usual)
}

func (p *picture) hasSubjectOf(other *picture) bool {
	return slices.Equal(subjectIn(p.nameWords), subjectIn(other.nameWords)) && slices.Equal(subjectIn(p.folderWords), subjectIn(other.folderWords))
}

// subjectIn leaves out the words for a direction and a pose.
func subjectIn(words []string) []string {
	return filter(words, func(word string) bool {
		return !sideWords.has(word) && !restWords.has(word) && !slices.ContainsFunc(facingWords[:], func(v vocabulary) bool { return v.has(word) })
	})
}

// isPoseOf reports whether the names alone make the picture the same figure as its usual one, as frodo_back and frodo_face
// are. A name of a letter or two is not enough, nor one that the code or the file joins with the word for another role.
func (p *picture) isPoseOf(usual *picture, role model.Role) bool {
	if !p.hasSubjectOf(usual) || len(strings.Join(subjectIn(p.nameWords), "")) <= 2 {
		return false
	}
	for other, meaning := range spriteMeanings {
		if other != role && meaning.sure.hasAny(slices.Concat(p.handleWords, p.nameWords)) {
			return false
		}
	}
	return true
}

// learnEnemyFacings serves a game with one kind of enemy, since the keys are for all its letters.
func (s *study) learnEnemyFacings() {
	enemies := filter(s.custom.Tiles, func(t model.CustomTile) bool { return t.Role == model.Enemy })
	if s.format != model.Ber || len(enemies) != 1 || len(enemies[0].Frames) == 0 || s.settings.Sprites == nil {
		return
	}
	for key, frames := range s.facingsOf(spritename.Enemy, model.Enemy, enemies[0].Frames[0], s.fullest()) {
		s.settings.Sprites[key] = frames[0]
		if len(frames) > 1 {
			s.settings.SpriteFrames[key] = frames
		}
	}
}
