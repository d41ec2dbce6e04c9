package export

import (
	"fmt"
	"maps"

	"cubber/internal/pattern"
	"cubber/model"
)

// Kind is a format and, for a .cub, the year of its subject.
type Kind struct {
	Format model.Format
	Is2020 bool // for .cub only
}

// KindOf returns the kind of a level.
func KindOf(level *model.Level) Kind { return Kind{level.Format, level.Is2020()} }

// Dress gives a level the header that its kind needs, and leaves alone the lines that it has.
// A level without a header takes the default scene.
func Dress(level *model.Level, kind Kind, defaults model.Scene) *model.Level {
	if kind.Format != model.Cub {
		return level
	}
	if len(level.Lines) == 0 {
		level = level.WithScene(DefaultScene(defaults))
	}
	if !kind.Is2020 {
		if !level.Rules.Allows(model.SpriteTexture, false) {
			level = level.Without(model.SpriteTexture)
		}
		return level.Without(model.Resolution)
	}
	for id, value := range (model.Scene{model.Resolution: "1280 720", model.SpriteTexture: builtinSprite}) {
		if _, has := level.Value(id); !has {
			level = level.WithValue(id, value)
		}
	}
	return level
}

// Convert returns the level as another kind, in the portable spelling, and says in
// sentences what that changes. A .ber takes its header from the default scene.
func Convert(level *model.Level, kind Kind, defaults model.Scene) (converted *model.Level, changes []string) {
	return convert(level, kind, defaults, level.Rules, nil)
}

// convert is Convert for a game with other rules, and with a pattern unless that is nil.
func convert(level *model.Level, kind Kind, defaults model.Scene, rules model.Rules, gamePattern *model.Level) (*model.Level, []string) {
	level = level.Portable()
	kind.Is2020 = kind.Is2020 && kind.Format == model.Cub
	c := &conversion{from: level}
	if played := level.WithSpacesAsFloor(); played != level && (kind.Format == model.Ber || !rules.SpaceIsFloor) {
		c.from = played
		c.say("The spaces that are floor become 0.")
	}
	c.to = c.from.WithRules(rules)
	if level.Format != kind.Format {
		c.to = &model.Level{Format: kind.Format, Rules: rules}
	}
	followsPattern := gamePattern != nil && kind.Format == model.Cub
	if followsPattern && len(c.to.Lines) == 0 {
		c.to = pattern.WithHeader(c.to, gamePattern).WithScene(chosenValues(defaults))
	}
	c.to = Dress(c.to, kind, defaults)
	c.describeHeader(followsPattern)
	if KindOf(level) != kind || collides(level.Legend(), c.to.Legend()) {
		c.translateTiles()
	}
	if level.Format == model.Cub && kind.Format == model.Ber {
		c.addGoals()
	}
	if kind.Format == model.Cub {
		c.addNeededLines(gamePattern)
	}
	return c.to.Portable(), c.changes
}

// chosenValues leaves out the values of a default scene that are only the built-in ones.
func chosenValues(defaults model.Scene) model.Scene {
	chosen, builtin := DefaultScene(defaults), DefaultScene(nil)
	maps.DeleteFunc(chosen, func(id model.Element, value string) bool { return value == builtin[id] })
	return chosen
}

// addNeededLines adds what the game demands beyond the subject. A line of the subject that is missing stays an error.
func (c *conversion) addNeededLines(gamePattern *model.Level) {
	values := model.Scene{}
	if gamePattern != nil {
		values = gamePattern.Scene()
		maps.DeleteFunc(values, func(id model.Element, value string) bool {
			return id.Known() && !(id.IsColour() && c.to.Rules.Declared().SurfaceTexturesOnly && model.LooksLikePath(value))
		})
	}
	before := c.to.Scene()
	c.to = c.to.WithNeededLines(values)
	for _, id := range c.to.Rules.Elements() {
		if value, _ := c.to.Value(id); value != before[id] {
			c.say("The header gets the line %s %s, because your game needs it.", id, value)
		}
	}
}

type conversion struct {
	from, to *model.Level
	changes  []string
}

func (c *conversion) say(format string, values ...any) {
	c.changes = append(c.changes, fmt.Sprintf(format, values...))
}

func (c *conversion) describeHeader(followsPattern bool) {
	switch from, to := KindOf(c.from), KindOf(c.to); {
	case len(c.from.Lines) == 0 && followsPattern:
		c.say("Textures and colours come from one of your game's levels.")
	case len(c.from.Lines) == 0 && to.Format == model.Cub:
		c.say("Textures and colours come from the default scene.")
	case from.Format == model.Cub && to.Format == model.Ber:
		c.say("Textures and colours are left out, because a .ber cannot hold them.")
		c.describeLostLines()
	}
	had, has := c.from.Scene(), c.to.Scene()
	for _, id := range [...]model.Element{model.Resolution, model.SpriteTexture} {
		_, before := had[id]
		_, after := has[id]
		switch {
		case after && !before:
			c.say("The line %s %s is added for the 2020 subject.", id, has[id])
		case before && !after && c.to.Format == model.Cub:
			c.say("The %s line of the 2020 subject is left out.", id)
		}
	}
}

// translateTiles gives each cell the letter that its role has in the other kind.
func (c *conversion) translateTiles() {
	from, to := c.from.Legend(), c.to.Legend()
	source := c.from
	if c.from.Format == model.Cub && c.to.Format == model.Ber {
		source = withoutOuterVoid(source)
	}
	_, facing, _ := source.Start() // This is asked only once, because an invalid map can have millions of players.
	player := to.SpawnTile(facing)
	swaps := swapCounts{}
	replaced, exit := map[model.Tile]model.Tile{}, model.NoTile
	c.to = c.to.WithMap(model.Build(c.to.Format, source.Width, source.Height(), func(cell model.Cell) model.Tile {
		old := source.At(cell)
		next := translate(old, from, to)
		if from.Role(old) == model.Spawn && c.from.Format == model.Ber {
			next = player
		}
		if swap := (roleSwap{from.Role(old), to.Role(next)}); swap.from != swap.to {
			swaps[swap]++
		}
		if from.Role(old) == model.Exit && to.Role(next) == model.Exit && next != old {
			exit = next
		} else if _, isBonus := from.Custom(old); isBonus && next != old {
			replaced[old] = next
		}
		return next
	}))
	switch at, facing, ok := c.to.Start(); {
	case !ok || c.from.Format == c.to.Format:
	case c.from.Format == model.Ber:
		c.say("The player at %v now faces %v.", at, facing)
	default:
		c.say("The player at %v loses its direction, because a .ber has none.", at)
	}
	if exit != model.NoTile {
		c.say("The exit gets the letter %v.", exit)
	}
	c.describeSwaps(swaps)
	c.describeCollisions(replaced)
}

type roleSwap struct{ from, to model.Role }

// swapCounts says how many cells went from one role to another.
type swapCounts map[roleSwap]int

func (c *conversion) describeSwaps(swaps swapCounts) {
	for _, s := range []struct {
		from, to  model.Role
		one, many string
	}{
		{model.Void, model.Wall, "1 empty space becomes a wall.", "%d empty spaces become walls, which makes the map a rectangle."},
		{model.Collectible, model.Floor, "The collectible becomes floor.", "%d collectibles become floor."},
		{model.Collectible, model.Sprite, "The collectible becomes a sprite (2).", "%d collectibles become sprites (2)."},
		{model.Collectible, model.Pickup, "1 collectible becomes a pickup.", "%d collectibles become pickups."},
		{model.Pickup, model.Collectible, "1 pickup becomes a collectible.", "%d pickups become collectibles."},
		{model.Exit, model.Floor, "The exit becomes floor.", "%d exits become floor."},
		{model.Unknown, model.Floor, "1 unknown letter becomes floor, because it means something else in the new format.",
			"%d unknown letters become floor, because they mean something else in the new format."},
		{model.Sprite, model.Floor, "The sprite becomes floor.", "%d sprites become floor."},
		{model.Sprite, model.Collectible, "The sprite becomes a collectible.", "%d sprites become collectibles."},
	} {
		if n := swaps[roleSwap{s.from, s.to}]; n == 1 {
			c.say("%s", s.one)
		} else if n > 1 {
			c.say(s.many, n)
		}
	}
}

func translate(t model.Tile, from, to *model.Legend) model.Tile {
	role := from.Role(t)
	was, wasDeclared := from.Custom(t)
	is, declared := to.Custom(t)
	if role == model.Exit && to.Role('E') == model.Exit { // Every so_long knows this letter.
		return 'E'
	}
	if from.Hits(t) > 0 && to.Hits(t) == 0 {
		return breakingLike(role, to)
	}
	if role == to.Role(t) && t != model.NoTile || declared && (role == model.Unknown || wasDeclared && was.Role == is.Role) {
		return t
	}
	wanted := []model.Role{role, model.Floor}
	switch role {
	case model.Void:
		wanted = []model.Role{model.Void, model.Wall}
	case model.Collectible, model.Sprite:
		wanted = []model.Role{model.Collectible, model.Sprite, model.Floor}
	}
	for _, role := range wanted {
		if next := to.Tile(role); next != model.NoTile {
			return next
		}
	}
	return t
}

// withoutOuterVoid drops the rows and columns that a file would not store.
func withoutOuterVoid(level *model.Level) *model.Level {
	top, height, width := 0, 0, 0
	for line := range level.FileLines() {
		if line.Row != nil {
			if height == 0 {
				top = line.Y
			}
			height, width = height+1, max(width, len(line.Row.Tiles))
		}
	}
	return level.Reframe(model.Cell{Y: top}, width, height, ' ')
}
