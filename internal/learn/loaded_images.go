package learn

import (
	"slices"
	"strings"

	"cubber/internal/spritename"
	"cubber/model"
)

// LoadedImage is an image that a so_long's code loads, with what the words around it say that it shows.
type LoadedImage struct {
	File   string          // relative to the game's Root
	Role   model.Role      // Wall, Floor, Spawn, Collectible, Exit, Enemy, Trap or Unknown
	Open   bool            // it is named like an open exit
	Facing model.Direction // South if nothing tells
	Frame  int             // its place among the images that differ from it only by a number
	Family string          // the same for the images whose paths differ only by a number, a direction or a pose
}

// clearEvidence is what a word in an image's name is worth. A folder's name alone is less.
const clearEvidence = 4.0

var (
	// Among images, bot is more often a wall's bottom than a robot.
	enemyMeaning   = meaningOf(enemyWords, strings.Replace(foeKinds, " bot ", " ", 1))
	wallPieceWords = vocabularyOf(wallWords + " corner*")
)

// loadedImages lists each image of both programs once.
func (s *study) loadedImages() (images []LoadedImage) {
	if s.format != model.Ber {
		return nil
	}
	seen := map[string]bool{}
	for _, p := range slices.Backward(s.programs()) { // The bonus code tells more.
		g := s.galleryOf(p)
		for _, pic := range filter(g.pictures, func(pic *picture) bool { return pic.use != unnamed }) {
			image := LoadedImage{Role: s.roleOfImage(pic, g), Open: pic.looksOpen(), Facing: model.South, Family: pic.family()}
			if facing, faces := pic.facing(); faces {
				image.Facing = facing
			}
			files := []string{pic.file}
			if image.Role == model.Spawn || image.Role == model.Collectible || image.Role == model.Enemy {
				files = append(files, s.framesOf(pic, p)...)
			}
			for _, file := range files {
				if !seen[file] {
					image.File, image.Frame = file, slices.Index(g.bySeries[pic.series], g.byFile[file])
					images, seen[file] = append(images, image), true
				}
			}
		}
	}
	return images
}

// family leaves the numbers, directions and poses out of the path. A name that has nothing else is told by its series.
func (p *picture) family() string {
	subject := strings.Join(subjectIn(p.nameWords), " ")
	if len(subject) <= 2 {
		return p.series
	}
	return strings.Join(subjectIn(p.folderWords), " ") + "/" + subject
}

// figureLike returns the role of the player or the enemy whose sprite has the picture's name but for direction and pose.
func (s *study) figureLike(pic *picture, g *gallery) model.Role {
	figures := []model.CustomTile{{Role: model.Spawn, Frames: []string{s.settings.Sprites[spritename.Player], s.settings.Bonus.Sprites[spritename.Player]}}}
	figures = append(figures, filter(s.custom.Tiles, func(t model.CustomTile) bool { return t.Role == model.Enemy })...)
	for _, figure := range figures {
		for _, file := range figure.Frames {
			if usual := g.byFile[file]; usual != nil && pic.isPoseOf(usual, figure.Role) {
				return figure.Role
			}
		}
	}
	return model.Unknown
}

// roleOfImage returns the role with the clearest evidence. Menus and counters have none.
func (s *study) roleOfImage(pic *picture, g *gallery) model.Role {
	if screenWords.hasAny(pic.nameWords) || slices.Contains(pic.folderWords, "fonts") || notItemWords.hasAny(pic.nameWords) {
		return model.Unknown
	}
	if role := s.figureLike(pic, g); role != model.Unknown {
		return role
	}
	role, most := model.Enemy, pic.saysOf(enemyMeaning)
	if evidence := pic.saysOf(letterMeanings[model.Trap]); evidence > most {
		role, most = model.Trap, evidence
	}
	for _, sprite := range standardSprites {
		if evidence := evidenceFor(sprite, pic, g); evidence > most {
			role, most = sprite.role, evidence
		}
	}
	_, faces := pic.facing()
	isPiece := wallPieceWords.hasAny(pic.nameWords)
	size := s.sizeOf(pic.file)
	isPanel := size.width != size.height && min(size.width, size.height) < g.side // Such as the background of a counter.
	if role == model.Floor && (isPanel || g.isDoubtfulFloor(pic)) {
		most = 0
	}
	isPlayers := spriteMeanings[model.Spawn].sure.hasAny(slices.Concat(pic.nameWords, pic.handleWords, pic.folderWords, pic.functionWords, pic.sourceWords))
	switch {
	case role == model.Collectible && emptiedWords.hasAny(slices.Concat(pic.nameWords, pic.handleWords)):
		return model.Unknown
	case role == model.Spawn && !isPlayers && enemyMeaning.sure.hasAny(pic.sourceWords): // Such as dog, in enemy.c.
		return model.Enemy
	case most >= clearEvidence && (!isPiece || pic.saysOf(spriteMeanings[role]) > 0):
		return role
	case isPiece: // Short names for its sides, such as C_TL, look like other things.
		return model.Wall
	case faces && enemyMeaning.sure.hasAny(pic.functionWords): // Such as walk_left, in load_enemy.
		return model.Enemy
	case faces && spriteMeanings[model.Spawn].sure.hasAny(pic.functionWords),
		pic.namesOnlyPose() && patrolWords.hasAny(pic.functionWords) && pic.saysOf(enemyMeaning) == 0: // Such as jump1, in move_up.
		return model.Spawn
	}
	return model.Unknown
}

// isDoubtfulFloor weighs a word such as back or space against other signs, since whatever gets the floor's picture vanishes.
func (g *gallery) isDoubtfulFloor(pic *picture) bool {
	words := slices.Concat(pic.nameWords, pic.handleWords, pic.folderWords, pic.functionWords)
	if g.drawnFor('0')[pic] > 0 || spriteMeanings[model.Floor].sure.hasAny(words) {
		return false
	}
	return pic.namesOnlyPose() && len(g.bySeries[pic.series]) > 1 || spriteMeanings[model.Wall].sure.hasAny(pic.functionWords)
}

// namesOnlyPose is true of a name such as left or jump, which does not say who it is.
func (p *picture) namesOnlyPose() bool {
	return len(p.nameWords) > 0 && !slices.ContainsFunc(subjectIn(p.nameWords), func(word string) bool { return !rareWords.has(word) })
}
