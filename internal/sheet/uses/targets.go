// Package uses plans the files that make frames a tile or a wall of a game, and the settings that name them.
package uses

import (
	"cmp"
	"fmt"
	"strings"

	"cubber/internal/spritename"
	"cubber/model"
)

// Slot is where a game names a picture. Only one of its fields is set.
type Slot struct {
	Sprite string        // A key of [sprites].
	Letter model.Tile    // A bonus letter that has frames.
	Header model.Element // A line of the level's header.
}

// Target is what frames can be used as.
type Target struct {
	Label  string
	Slots  []Slot // With several, each gets one frame.
	Common bool
}

// Targets lists what a level of the game has pictures for, the common ones first.
func (g Game) Targets() []Target {
	if g.Level.Format == model.Cub {
		return append(g.wallTargets(), g.letterTargets()...)
	}
	var targets []Target
	add := func(label string, common bool, sprites ...string) {
		t := Target{Label: label, Common: common}
		for _, sprite := range sprites {
			t.Slots = append(t.Slots, Slot{Sprite: sprite})
		}
		targets = append(targets, t)
	}
	add("Floor", true, spritename.Floor)
	add("Wall", true, spritename.Wall)
	add("Player", true, spritename.Player)
	add("Collectible", true, spritename.Collectible)
	add("Exit", true, spritename.Exit)
	add("Open exit", true, spritename.OpenExit)
	targets = append(targets, g.letterTargets()...)
	for _, d := range model.Directions() {
		add(fmt.Sprintf("Player, facing %s", d), false, spritename.Facing(spritename.Player, d))
	}
	for _, d := range model.Directions() {
		add(fmt.Sprintf("Enemy, facing %s", d), false, spritename.Facing(spritename.Enemy, d))
	}
	var border, edges []string
	for place := spritename.TopLeft; place <= spritename.BottomRight; place++ {
		across, down := [3]spritename.Edges{spritename.W, 0, spritename.E}[place%3], [3]spritename.Edges{spritename.N, 0, spritename.S}[place/3]
		border, edges = append(border, place.Name()), append(edges, (across|down).Name())
	}
	add("Walls at the map's border, from 3×3 tiles", false, border...)
	add("Walls with edges, from 3×3 tiles", false, edges...)
	for _, place := range spritename.Places() {
		add("Wall at the map's border: "+strings.Join(strings.Split(place.Name(), "_")[1:], " "), false, place.Name())
	}
	own, learned := g.program().Sprites, g.learned().Sprites
	for _, e := range spritename.AllEdges() {
		if e&^spritename.Sides == 0 || own[e.Name()] != "" || learned[e.Name()] != "" { // Few games have inner corners.
			add("Wall with edges: "+e.Words(), false, e.Name())
		}
	}
	return targets
}

func (g Game) wallTargets() []Target {
	walls := []Slot{{Header: model.NorthTexture}, {Header: model.SouthTexture}, {Header: model.WestTexture}, {Header: model.EastTexture}}
	var targets []Target
	for i, label := range []string{"North wall", "South wall", "West wall", "East wall"} {
		targets = append(targets, Target{label, walls[i : i+1], true})
	}
	targets = append(targets, Target{"All four walls", walls, true})
	if g.Level.Is2020() {
		targets = append(targets, Target{"Sprite", []Slot{{Header: model.SpriteTexture}}, true})
	}
	return targets
}

func (g Game) letterTargets() (targets []Target) {
	for _, tile := range g.Whole.Rules.Declared().Tiles {
		slot := Slot{Letter: tile.Letter}
		if tile.Header != "" && g.Level.Format == model.Cub {
			slot = Slot{Header: tile.Header}
		}
		targets = append(targets, Target{Label: fmt.Sprintf("Letter %c (%s)", tile.Letter, cmp.Or(tile.Name, tile.Role.String())), Slots: []Slot{slot}})
	}
	return targets
}

// stem starts the names of a slot's new files. A letter or an identifier may be a sign that no file name can hold.
func (s Slot) stem() string {
	switch {
	case s.Sprite != "":
		return s.Sprite
	case s.Header.Known():
		return s.Header.Name()
	case s.Header != "":
		return "texture"
	case s.Letter >= 'A' && s.Letter <= 'Z', s.Letter >= 'a' && s.Letter <= 'z', s.Letter >= '0' && s.Letter <= '9':
		return fmt.Sprintf("letter_%c", s.Letter)
	}
	return "letter"
}

// fillsTile is true of walls and floors, which a game draws without a colour key.
func (s Slot) fillsTile() bool {
	base := spritename.Base(s.Sprite)
	return base == spritename.Wall || base == spritename.Floor || s.Header.Known() && s.Header != model.SpriteTexture
}
