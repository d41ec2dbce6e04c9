package learn

import (
	"path"
	"slices"
	"strings"

	"cubber/internal/pattern"
	"cubber/model"
)

// learnLetterArt gives frames to the bonus letters that have no header line.
func (s *study) learnLetterArt() {
	for i, tile := range s.custom.Tiles {
		if tile.Header == "" {
			s.custom.Tiles[i].Frames = s.artOf(tile)
		}
	}
}

// imageInHeader returns the image of a header line such as "SP C coin.png 15", or "".
func (s *study) imageInHeader(letter model.Tile) string {
	for _, l := range s.levelsWith(letter) {
		for _, line := range l.Lines {
			if id, value := line.Split(); id.Known() || !pattern.Describes(value, letter) {
				continue
			}
			for word := range strings.FieldsSeq(line.Text) {
				if file := path.Join(s.programOf(l).folder, word); s.galleryOf(s.fullest()).byFile[file] != nil {
					return file
				}
			}
		}
	}
	return ""
}

// artOf takes the image that is drawn for the letter or named like it. One that is only named for
// its role will do for doors and enemies, or where no other letter has that role.
func (s *study) artOf(tile model.CustomTile) []string {
	if file := s.imageInHeader(tile.Letter); file != "" {
		return []string{file}
	}
	p := s.fullest()
	g, own := s.galleryOf(p), meaning{sure: vocabularyFrom(p.code.namesOf(tile.Letter))}
	peers := count(s.custom.Tiles, func(other model.CustomTile) bool { return other.Role == tile.Role })
	byRole := weight(peers == 1 || peers <= 4 && (tile.Role == model.Door || tile.Role == model.Enemy), 0.6)
	role := letterMeanings[tile.Role]
	switch tile.Role {
	case model.Decoration:
		role.likely = vocabulary{} // Any image may be called a sprite.
	case model.Collectible:
		role = letterMeanings[model.Pickup]
	}
	var best *picture
	most := 0.0
	pictures := g.pictures
	isNamedForRole := func(pic *picture) bool { return pic.use == named && pic.saysOf(role) > 0 }
	if tile.Role == model.Door && slices.ContainsFunc(pictures, isNamedForRole) {
		pictures = filter(pictures, isNamedForRole) // A door's code names all sorts of things, such as the array of all textures.
	}
	for _, pic := range pictures {
		evidence := 8*g.drawnFor(tile.Letter)[pic] + pic.saysOf(own)
		if byRole > 0 {
			evidence += byRole * pic.saysOf(role)
		}
		if evidence > 0 && !tile.Role.Hurts() {
			evidence -= pic.saysOf(letterMeanings[model.Enemy])
		}
		if evidence > 0 && tile.Role.Hurts() {
			evidence -= pic.saysOf(meaning{sure: spriteMeanings[model.Floor].sure})
		}
		if evidence < 1.4 || s.isStandard(pic.file) {
			continue
		}
		if points := evidence + s.fitness(pic, p) - pic.saysOf(spriteMeanings[model.Spawn])/2; points > most {
			best, most = pic, points
		}
	}
	if best == nil {
		return nil
	}
	return s.framesOf(best, p)
}
