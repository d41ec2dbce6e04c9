package document

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"cubber/editor/internal/projects"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/artset"
	"cubber/internal/load"
	"cubber/model"
	"cubber/preview"
)

// loadedArt is a level's images, ready to draw.
type loadedArt struct {
	key artKey
	*load.Art
}

// artKey is everything that a level's images depend on.
type artKey struct {
	appearance export.Appearance
	root       string
	tileSize   int
	reloads    int // It grows when a file has changed on the disk.

	set     *artset.Set
	hurting map[model.Tile]model.Role // These letters get the set's enemy or trap.
}

func (k artKey) sameTextures(other artKey) bool {
	return k.root == other.root && k.reloads == other.reloads && k.appearance.SameTextures(other.appearance)
}

// Art returns the newest images that are ready.
func (d *Document) Art() *preview.Art { return d.art.Preview() }

// Textures returns those of them that the header names.
func (d *Document) Textures() export.Textures { return d.art.Textures }

// TileSize returns how many pixels a cell has in the user's game, or 0 if nothing tells.
func (d *Document) TileSize() int { return cmp.Or(d.Game().Rules.TileSize, d.art.TileSize) }

// SizedGame returns the level's game with that tile size, so that nothing has to read a sprite for it.
func (d *Document) SizedGame() project.Project {
	game := d.Game().Project
	game.Rules.TileSize, game.Sprites = d.TileSize(), nil
	return game
}

// Unread says why images that the game's settings name are not shown.
func (d *Document) Unread() []string { return d.art.Unread }

// BlackBoxes returns the sprites that the user's game draws with a black box.
func (d *Document) BlackBoxes() []string {
	game := d.Game()
	return d.art.BlackBoxes(d.Level().WithRules(game.RulesFor(game.Part())), game.Project)
}

func (d *Document) artKey(game *projects.Game) artKey {
	key := artKey{appearance: export.AppearanceOf(d.Level(), d.Edits.Defaults(), game.Skin()), root: game.Root, tileSize: game.Rules.TileSize, reloads: d.disk.reloads}
	if d.ArtSet != nil && d.Level().Format == model.Ber {
		key.set, key.hurting = d.ArtSet, artset.Hurting(game.Rules)
	}
	return key
}

func (d *Document) refreshArt(game *projects.Game) {
	key, cache := d.artKey(game), d.projects.Loader().Cache
	if reflect.DeepEqual(key, d.artAsked) {
		return
	}
	d.artAsked = key
	d.loading.Start(func(context.Context) func() {
		art := cache.Art(key.appearance, key.root, key.tileSize)
		if key.set != nil {
			art = cache.Restyled(art, func(own model.Look) model.Look { return key.set.Look(own, key.hurting) })
		}
		art.Preview() // The first call is the slow one.
		return func() {
			if len(art.Unread) > 0 && !slices.Equal(art.Unread, d.art.Unread) {
				d.say(words.Sentence(art.Unread[0]))
			}
			d.art = loadedArt{key, art}
		}
	})
}
