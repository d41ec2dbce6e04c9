package artset

import (
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/learn"
	"cubber/internal/spritename"
	"cubber/model"
)

// subjectsOf says what each of a game's images shows, by its path. The settings overrule the words in the code.
func subjectsOf(game project.Project, found *learn.Findings) map[string]subject {
	subjects := map[string]subject{}
	if found != nil {
		for _, loaded := range found.Loaded {
			opens := loaded.Open || loaded.Frame > 0 // A numbered exit opens.
			subjects[export.Resolve(loaded.File, found.Root)] = subject{loaded.Role, opens, loaded.Facing, loaded.Frame}
		}
	}
	for _, part := range []project.Part{project.MandatoryPart, project.BonusPart} {
		addDeclared(subjects, game.For(part))
	}
	if found != nil {
		followDeclaredFigures(subjects, game, found)
	}
	return subjects
}

// followDeclaredFigures gives the other poses of a figure the role that the settings give to one of them.
// So a sprite that the user or a run has corrected takes its family along, unless the settings disagree about that family.
func followDeclaredFigures(subjects map[string]subject, game project.Project, found *learn.Findings) {
	declared := map[string]subject{}
	addDeclared(declared, game.For(project.MandatoryPart))
	addDeclared(declared, game.For(project.BonusPart))
	roles := map[string]model.Role{}
	for _, loaded := range found.Loaded {
		if of, isDeclared := declared[export.Resolve(loaded.File, found.Root)]; isDeclared {
			if other, has := roles[loaded.Family]; has && other != of.role {
				of.role = model.Unknown
			}
			roles[loaded.Family] = of.role
		}
	}
	for _, loaded := range found.Loaded {
		path, role := export.Resolve(loaded.File, found.Root), roles[loaded.Family]
		if _, isDeclared := declared[path]; !isDeclared && (role == model.Spawn || role == model.Enemy || role == model.Collectible) {
			subjects[path] = subject{role: role, facing: loaded.Facing, frame: loaded.Frame}
		}
	}
}

// addDeclared adds the images that one program's settings name. Of two uses of an image, the later one counts.
func addDeclared(subjects map[string]subject, program project.Project) {
	add := func(values []string, of subject) {
		for frame, value := range values {
			of.frame = frame
			subjects[export.Resolve(value, program.Root)] = of
		}
	}
	// These names tell no facing, so the one from the code stays. Some games have only an open exit.
	addPlain := func(values []string, of subject) {
		for frame, value := range values {
			path := export.Resolve(value, program.Root)
			next := subject{of.role, of.open, model.South, frame}
			if known, loaded := subjects[path]; loaded {
				next.facing, next.open = known.facing, of.open || known.open && program.Frames(spritename.OpenExit) == nil
			}
			subjects[path] = next
		}
	}
	for _, tile := range program.Rules.Declared().Tiles {
		addPlain(tile.Frames, subject{role: roleOfLetter(tile.Role)})
	}
	for _, facing := range append(facings(spritename.Player, model.Spawn), facings(spritename.Enemy, model.Enemy)...) {
		add(program.Frames(facing.name), facing.subject)
	}
	for _, piece := range spritename.WallPieces() {
		add(program.Frames(piece), subject{role: model.Wall})
	}
	for _, standard := range standardSprites() {
		addPlain(program.Frames(standard.name), standard.subject)
	}
}

// roleOfLetter returns the picture for a bonus letter. One that would look like something else keeps its own.
func roleOfLetter(role model.Role) model.Role {
	switch role {
	case model.Wall, model.Floor, model.Collectible, model.Enemy, model.Trap:
		return role
	}
	return model.Unknown
}
