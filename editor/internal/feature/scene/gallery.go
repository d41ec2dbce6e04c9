package scene

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/forms"
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/gallery"
	"cubber/model"
)

// pickTexture opens the gallery for a row.
func (f *Feature) pickTexture(s spec) {
	doc := f.host.Doc()
	game, root := doc.Game().Project, doc.Game().Root
	if doc.Level().Format == model.Ber && doc.ProjectFile == "" {
		game, root = project.Project{}, "" // The preferences serve every folder.
	}
	g := forms.Gallery{Title: fmt.Sprintf("Choose a texture for %s", s.label()), Frames: !s.id.Known() && s.kind == model.TextureValue,
		Field: gallery.Field{Folder: doc.Game().Folder, Root: root, Role: s.role(doc.Game().Rules), Name: s.name, Builtins: gallery.Textures(s.id, game)}}
	if current := doc.Textures()[s.id]; current.Value != "" {
		for _, frame := range current.Frames() {
			if root == "" && frame.Content != nil && !frame.Builtin {
				frame.Value = frame.File
			}
			g.Current = append(g.Current, frame.Value)
		}
	}
	g.Use = func(paths []string) { f.choose(s.id, s.withPaths(doc.Scene()[s.id], g.Current, paths)) }
	g.Edit = func(path string) { f.convertTexture(s.id, export.Source{Root: root}, path) }
	if s.role(model.Rules{}) == model.Wall {
		for _, d := range model.Directions() {
			g.Related = append(g.Related, doc.Scene()[model.WallTexture(d)])
		}
		g.UseForAllWalls = func(path string) {
			f.Cancel()
			doc.SetWalls(s.withPaths("", g.Current, []string{path}))
			f.host.Changed()
		}
	}
	g.Show(f.host)
}

// role returns the role of the tiles that a row's texture is for.
func (s spec) role(rules model.Rules) model.Role {
	for _, tile := range rules.Declared().Tiles {
		if tile.Header == s.id {
			return tile.Role
		}
	}
	switch {
	case s.id == model.FloorColour:
		return model.Floor
	case s.id == model.SpriteTexture:
		return model.Decoration
	case s.id.IsTexture():
		return model.Wall
	}
	return model.Unknown
}

// withPaths returns a row's value with other paths. The numbers beside a path stay, and so does a "./", which some games need.
func (s spec) withPaths(value string, old, paths []string) string {
	paths = slices.Clone(paths)
	for i, path := range paths {
		if len(old) > 0 && strings.HasPrefix(old[0], "./") && filepath.IsLocal(path) {
			paths[i] = "./" + path
		}
	}
	switch joined := strings.Join(paths, " "); {
	case s.kind != model.MixedValue:
		return joined
	case len(old) == 0:
		return strings.TrimSpace(joined + " " + value)
	default:
		return strings.Replace(value, old[0], joined, 1)
	}
}

// convertTexture reads an image, and has a texture made from it for an element.
func (f *Feature) convertTexture(id model.Element, source export.Source, path string) {
	f.host.Runner.Go(context.Background(), func(context.Context) func() {
		t := source.Pictures([]string{path})[path]
		return func() {
			if t.Err != nil {
				f.host.Ask(ask.Failure("This image cannot be read", t.Err))
				return
			}
			f.convert(t.Content.Image, filepath.Base(t.File), f.textureFolder(id), func(path string) { f.UseTexture(id, path) })
		}
	})
}

// textureFolder returns the folder of an element's texture, else one of the level's.
func (f *Feature) textureFolder(id model.Element) string {
	if t := f.host.Doc().Textures()[id]; t.Content != nil && !t.Builtin {
		return filepath.Dir(t.File)
	}
	return f.host.Doc().Game().Root
}
