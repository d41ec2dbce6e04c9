package preview

import (
	"sync"

	"cubber/assets"
	"cubber/model"
)

// stock is the built-in art for a game's own letters.
type stock struct {
	walls, floors, decorations []animation // the letters of one role take turns
	enemies                    map[model.Movement]animation
	door, pickup, trap, grate  animation
}

// sharedStock serves every Art: no look changes it, and it takes longer to draw than all the rest.
var sharedStock = sync.OnceValue(newStock)

func newStock() stock {
	still := func(name assets.SpriteName) animation { return newAnimation(assets.Sprite(name)) }
	moving := func(name assets.AnimationName) animation { return newAnimation(assets.Animation(name)...) }
	wall := func(name assets.WallName) animation {
		picture, _ := assets.Wall(name)
		return newAnimation(picture)
	}
	return stock{
		walls:       []animation{still(assets.WallGlazed), wall("bookshelf"), wall("pipes"), wall("window")},
		floors:      []animation{still(assets.Carpet), still(assets.Planks)},
		decorations: []animation{moving(assets.Brazier), still(assets.Barrel)},
		enemies: map[model.Movement]animation{
			model.Stands: moving(assets.Slime), model.Patrols: moving(assets.Skeleton), model.Chases: moving(assets.Wraith),
		},
		door:   still(assets.Door),
		pickup: moving(assets.Gem),
		trap:   animation{{texture: newTexture(assets.Sprite(assets.Spikes)), tile: asTile(assets.Sprite(assets.Trap))}},
		grate:  still(assets.Grate),
	}
}

// partOf dresses a letter in its own frames, else in built-in art.
// Earlier counts the letters of the same role that come before it.
func (a *Art) partOf(t model.CustomTile, earlier int) part {
	p, s := part{role: t.Role, frames: a.own[t.Letter]}, &a.stock
	inTurn := func(choices []animation) animation { return choices[earlier%len(choices)] }
	switch {
	case t.Role == model.Floor && p.frames != nil:
		p.floor, p.frames = p.frames, nil
	case p.frames != nil:
	case t.Role == model.Floor:
		p.floor = inTurn(s.floors)
	case t.Role == model.Wall:
		p.frames = inTurn(s.walls)
	case t.Role == model.Decoration:
		p.frames = inTurn(s.decorations)
	case t.Role == model.Door:
		p.frames = s.door
	case t.Role == model.Pickup:
		p.frames = s.pickup
	case t.Role == model.Trap:
		p.frames, p.floor = s.trap, s.grate
	case t.Role == model.Enemy:
		p.frames = s.enemies[t.Movement]
	}
	return p
}
