package solong

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"cubber/export/project"
	"cubber/internal/rehearse/check"
	"cubber/internal/spritename"
	"cubber/model"
)

// Probe learns whether the exit blocks, the tile size and the sprites.
func Probe(ctx context.Context, g check.Game) []check.Fact {
	g.Step("Playing a small map…")
	route := findControls(ctx, g)
	if !route.wasPlayed() {
		return []check.Fact{{Name: exitFact, Why: route.Cause}, {Name: tileFact, Why: route.Cause}, {Name: "sprites", Why: route.Cause}}
	}
	g.Step("Taking pictures of your game…")
	room := route.record(ctx, showroom, showroomFloors)
	var collected recording
	if route.isWon() && route.sawAllButLast() {
		collected = route.record(ctx, stairs.along("RURURU"), stairsFloors)
	}
	g.Step("Trying to walk over the closed exit…")
	facts := []check.Fact{probeExit(ctx, route)}
	g.Step("Measuring the tile size…")
	facts = append(facts, probeTile(ctx, route, room))
	g.Step("Finding the image of each sprite…")
	return append(facts, probeSprites(ctx, g, room, collected)...)
}

const exitFact, tileFact = "closed exit", "tile size"

// probeExit calls the exit passable only if a map that needs this is both accepted and won.
// If either the parser or the play refuses, a level that Cubber calls valid must not need it.
func probeExit(ctx context.Context, route trial) check.Fact {
	fact := func(value string, isPassable bool) check.Fact {
		return check.Fact{Name: exitFact, Value: value, Apply: func(s *project.Settings) { s.Rules.ExitPassable = isPassable }}
	}
	if !route.isWon() {
		return check.Fact{Name: exitFact, Why: "Cubber could not win a small map in your game."}
	}
	var t trial
	for _, p := range []*player{route.player, route.carefully()} {
		t = p.try(ctx, exitFact, behindExit)
		if t.isWonLike(route) && t.wasFollowedOrUnseen() {
			return fact("the player can walk over it", true)
		}
	}
	switch {
	case ctx.Err() != nil, t.Crash:
		return check.Fact{Name: exitFact, Why: t.Cause}
	case !t.wasPlayed() && !route.tryWith(ctx, exitFact, besideExit, func(*trial) {}).wasPlayed():
		return check.Fact{Name: exitFact, Why: t.Cause}
	case !t.wasPlayed():
		return fact("your game refuses a collectible behind it", false)
	case t.isWon() || slices.Contains(t.outcomes, ended):
		return check.Fact{Name: exitFact, Why: "Your game ended when the player went to the closed exit."}
	}
	return fact("it blocks the way", false)
}

func (t trial) wasFollowedOrUnseen() bool {
	return !slices.Contains(t.outcomes[:len(t.outcomes)-1], stayed)
}

// A recording is what a game shows at the end of a way.
type recording struct {
	grid     // Its tile is 0 if the map was not found in the picture.
	pictures []*image.RGBA
	floors   []model.Cell // that have nothing on them
}

func (p *player) record(ctx context.Context, c course, floors []model.Cell) recording {
	f := recording{floors: floors}
	p.tryWith(ctx, c.name, c, func(t *trial) {
		t.await(sceneTime, func() (found bool) {
			if picture := t.look().picture; picture != nil {
				f.grid, found = findGrid(picture, t.level)
			}
			return found
		})
		if f.tile != 0 && t.walk() {
			f.pictures = t.watch()
		}
	})
	return f
}

const notFound = "Cubber could not find the map in your game's picture."

// probeTile compares two maps of different sizes, since some games fit their tiles to the window.
func probeTile(ctx context.Context, route trial, room recording) check.Fact {
	var other grid
	if route.tracker != nil {
		other = route.tracker.grid
	} else if room.tile != 0 {
		other = route.record(ctx, smallRoom, nil).grid
	}
	switch {
	case room.tile == 0 || other.tile == 0:
		return check.Fact{Name: tileFact, Why: notFound}
	case room.tile != other.tile:
		return check.Fact{Name: tileFact, Why: fmt.Sprintf("Your game changes the size with the map: Cubber saw %d and %d pixels.", other.tile, room.tile)}
	}
	return check.Fact{Name: tileFact, Value: fmt.Sprintf("%d pixels", room.tile), Apply: func(s *project.Settings) { s.Rules.TileSize = room.tile }}
}

func probeSprites(ctx context.Context, g check.Game, room, collected recording) (facts []check.Fact) {
	if len(room.pictures) == 0 {
		return []check.Fact{{Name: "sprites", Why: notFound}}
	}
	images := imagesOf(ctx, g.Project)
	files := func(f recording, name string, cells ...model.Cell) []string {
		return f.filesAt(ctx, images, cells, g.Project.Frames(name))
	}
	found := map[string][]string{
		"wall":        files(room, "wall", showroomWalls...),
		"floor":       files(room, "floor", showroomFloors...),
		"player":      files(room, "player", first(showroom.level, model.Spawn)),
		"collectible": files(room, "collectible", showroomCollectible...),
		"exit":        files(room, "exit", first(showroom.level, model.Exit)),
	}
	open := files(collected, "exit_open", first(stairs.level, model.Exit))
	switch {
	case len(found["exit"]) == 0 && room.isBare(first(showroom.level, model.Exit)):
		found["exit"] = open // The game hides its exit until it opens, but an editor must show it.
	case len(open) > 0 && !slices.Contains(found["exit"], open[0]):
		found["exit_open"] = open
	}
	for _, name := range project.SpriteNames() {
		if frames, ok := found[name]; ok {
			facts = append(facts, spriteFact(name, frames))
		}
	}
	return facts
}

func spriteFact(name string, frames []string) check.Fact {
	fact := check.Fact{Name: strings.Replace(name, "exit_open", "open exit", 1) + " sprite"}
	if len(frames) == 0 {
		fact.Why = "Cubber could not match what your game draws there with one of its image files."
		return fact
	}
	fact.Value = frames[0]
	fact.Apply = func(s *project.Settings) { spritename.SetPaths(&s.Sprites, &s.SpriteFrames, name, frames) }
	return fact
}
