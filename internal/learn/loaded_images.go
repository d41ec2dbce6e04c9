package learn

import (
	"slices"
	"strings"

	"cubber/model"
)

// LoadedImage is an image that a so_long's code loads, with what the words around it say that it shows.
type LoadedImage struct {
	File   string          // relative to the game's Root
	Role   model.Role      // Wall, Floor, Spawn, Collectible, Exit, Enemy, Trap or Unknown
	Open   bool            // it is named like an open exit
	Facing model.Direction // South if nothing tells
	Frame  int             // its place among the images that differ from it only by a number
}

// clearEvidence is what a word in an image's name is worth. A folder's name alone is less.
const clearEvidence = 4.0

var (
	// Among images, bot is more often a wall's bottom than a robot.
	enemyMeaning   = meaningOf(enemyWords, strings.Replace(foeKinds, " bot ", " ", 1))
	wallPieceWords = vocabularyOf(wallWords + " corner*")
)

// loadedImages lists each image of both programs once.
func (a *artwork) loadedImages() (images []LoadedImage) {
	if a.format != model.Ber {
		return nil
	}
	seen := map[string]bool{}
	for _, p := range a.programs() {
		g := a.galleryOf(p)
		for _, pic := range filter(g.pictures, func(pic *picture) bool { return pic.use != unnamed }) {
			image := LoadedImage{Role: g.roleOf(pic), Open: pic.looksOpen(), Facing: model.South}
			if facing, faces := pic.facing(); faces {
				image.Facing = facing
			}
			files := []string{pic.file}
			if image.Role == model.Spawn || image.Role == model.Collectible || image.Role == model.Enemy {
				files = append(files, a.framesOf(pic, p)...)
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

// roleOf returns the role with the clearest evidence. Menus and counters have none.
func (g *gallery) roleOf(pic *picture) model.Role {
	if screenWords.hasAny(pic.nameWords) {
		return model.Unknown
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
	switch {
	case most >= clearEvidence:
		return role
	case wallPieceWords.hasAny(pic.nameWords): // Short names for its sides, such as C_TL, look like other things.
		return model.Wall
	}
	return model.Unknown
}
