package document

import (
	"maps"
	"strings"

	"cubber/export"
	"cubber/model"
	"cubber/model/edit"
)

// Scene returns the textures and colours that the level is shown in.
func (d *Document) Scene() model.Scene { return export.SceneOf(d.Level(), d.Edits.Defaults()) }

// SetScene changes a value in the header of a .cub, else in the default scene.
// An empty value removes a bonus header line.
func (d *Document) SetScene(id model.Element, value string, run edit.Run) {
	const label = "Change the scene"
	switch level := d.Level(); {
	case strings.ContainsAny(value, "\r\n"):
		d.say("A path or a colour must be on one line.")
	case level.Format != model.Cub:
		if id.Known() {
			d.Edits.ApplyDefault(label, id, value, run)
		}
	case IsBonusLine(level, id) && strings.TrimSpace(value) == "":
		d.Edits.ApplyRun(label, level.Without(id), run)
	default:
		d.Edits.ApplyRun(label, level.WithValue(id, value), run)
	}
}

// SetWalls gives all four walls one texture, as one undo step.
func (d *Document) SetWalls(path string) {
	const label = "Change all four walls"
	walls := model.Scene{}
	for _, direction := range model.Directions() {
		walls[model.WallTexture(direction)] = path
	}
	switch level := d.Level(); {
	case strings.ContainsAny(path, "\r\n"):
		d.say("A path or a colour must be on one line.")
	case level.Format == model.Cub:
		d.Edits.Apply(label, level.WithScene(walls))
	default:
		d.Edits.ApplyDefaults(label, walls)
	}
}

// IsBonusLine reports whether a header line is one that the subject does not have.
func IsBonusLine(level *model.Level, id model.Element) bool {
	return !level.Rules.Mandatory().Allows(id, level.Is2020())
}

// TexturePath returns how the scene should name a file. The preferences serve every folder, so they hold whole paths.
func (d *Document) TexturePath(file string) string {
	root := d.Game().Root
	if d.Level().Format == model.Ber && d.ProjectFile == "" {
		root = ""
	}
	value, _ := export.PathFrom(root, file)
	return value
}

// changesBetween returns the values that differ, with "" for one that is gone. It returns nil if none does.
func changesBetween(old, next model.Scene) model.Scene {
	if maps.Equal(old, next) {
		return nil
	}
	changes := model.Scene{}
	for _, id := range model.Elements() {
		if old[id] != next[id] {
			changes[id] = next[id]
		}
	}
	return changes
}
