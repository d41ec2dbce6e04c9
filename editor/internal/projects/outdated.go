package projects

import (
	"maps"
	"slices"

	"cubber/export/project"
	"cubber/internal/learn"
	"cubber/model"
)

// followed returns accepted settings in which each value that is still the one found before is the one found now.
// What the user has changed stays, and what is new in the game waits for the user to accept it.
func followed(s, before project.Settings, found *learn.Findings) project.Settings {
	now := found.Settings
	followProgram(&s.Run, &s.RunFolder, [2]string{before.Run, before.RunFolder}, [2]string{now.Run, now.RunFolder})
	followProgram(&s.Bonus.Run, &s.Bonus.RunFolder, [2]string{before.Bonus.Run, before.Bonus.RunFolder}, [2]string{now.Bonus.Run, now.Bonus.RunFolder})
	follow(&s.Build, before.Build, now.Build)
	follow(&s.Bonus.Build, before.Bonus.Build, now.Bonus.Build)
	follow(&s.Rules.TileSize, before.Rules.TileSize, now.Rules.TileSize)
	follow(&s.Bonus.TileSize, before.Bonus.TileSize, now.Bonus.TileSize)
	follow(&s.TextureSize, before.TextureSize, now.TextureSize)
	follow(&s.TextureFormat, before.TextureFormat, now.TextureFormat)
	follow(&s.MapsFolder, before.MapsFolder, now.MapsFolder)
	follow(&s.TexturesFolder, before.TexturesFolder, now.TexturesFolder)
	follow(&s.ColourKey, before.ColourKey, now.ColourKey)
	s.Sprites, s.SpriteFrames = followedSprites(s, before, now, found.Loaded)
	s.Bonus.Sprites, s.Bonus.SpriteFrames = followedSprites(bonusSprites(s), bonusSprites(before), bonusSprites(now), found.Loaded)
	if s.Rules.Custom != nil {
		s.Rules.Custom = new(*s.Rules.Custom)
		s.Rules.Custom.Tiles = followedLetters(s.Rules.Custom.Tiles, before.Rules.Declared().Tiles, now.Rules.Declared().Tiles)
	}
	return s
}

// follow keeps a value that is no longer found, since the code may only have become harder to read.
func follow[T comparable](accepted *T, before, now T) {
	var none T
	if *accepted == before && before != none && now != none {
		*accepted = now
	}
}

// followProgram keeps a command together with the folder that it runs in.
func followProgram(run, folder *string, before, now [2]string) {
	program := [2]string{*run, *folder}
	follow(&program, before, now)
	*run, *folder = program[0], program[1]
}

func bonusSprites(s project.Settings) project.Settings {
	return project.Settings{Sprites: s.Bonus.Sprites, SpriteFrames: s.Bonus.SpriteFrames}
}

// followedSprites drops a sprite that is no longer found, unless the code still loads its image for no other known use.
func followedSprites(s, before, now project.Settings, loaded []learn.LoadedImage) (map[string]string, map[string][]string) {
	sprites, frames := maps.Clone(s.Sprites), map[string][]string{}
	maps.Copy(frames, s.SpriteFrames)
	for name := range s.Sprites {
		isItsImage := func(image learn.LoadedImage) bool {
			return image.File == s.Sprites[name] && image.Role == model.Unknown
		}
		if !slices.Equal(s.Frames(name), before.Frames(name)) || len(now.Frames(name)) == 0 && slices.ContainsFunc(loaded, isItsImage) {
			continue
		}
		delete(sprites, name)
		delete(frames, name)
		if found := now.Frames(name); len(found) > 0 {
			sprites[name] = found[0]
		}
		if found := now.Frames(name); len(found) > 1 {
			frames[name] = found
		}
	}
	return sprites, frames
}

// followedLetters changes only the images. A role decides which levels are valid, so it waits for the user.
func followedLetters(tiles, before, now []model.CustomTile) []model.CustomTile {
	tiles = slices.Clone(tiles)
	for i, tile := range tiles {
		isSame := func(other model.CustomTile) bool { return other.Letter == tile.Letter }
		old, next := slices.IndexFunc(before, isSame), slices.IndexFunc(now, isSame)
		if old >= 0 && next >= 0 && slices.Equal(tile.Frames, before[old].Frames) {
			tiles[i].Frames = now[next].Frames
		}
	}
	return tiles
}
