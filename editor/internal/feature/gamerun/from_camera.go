package gamerun

import (
	"context"
	"fmt"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/programs"
	"cubber/editor/internal/projects"
	"cubber/internal/fit"
	"cubber/model"
)

// runFromCamera runs the user's game on a copy of the level in front, whose player stands where the camera does.
func (f *Feature) runFromCamera() {
	doc, camera := f.host.Doc(), f.needs.Camera()
	f.needs.Programs.WithGame(func(game *projects.Game) {
		level := programs.Level{Source: doc.Source(), Name: doc.Name, Cache: f.host.Workspace.Projects.Loader().Cache}
		rules := game.RulesFor(game.Part())
		f.host.Jobs.Run("Checking the level", func(context.Context) func() {
			moved, err := fit.StartingAt(level.Source.Level, camera, rules)
			if err != nil {
				return func() { f.host.Ask(ask.Failure("Your game cannot start here", err)) }
			}
			level.Source.Level = moved
			return func() {
				f.needs.Programs.WithProgram(game, func(p programs.Program) {
					f.showRun()
					f.levelError = firstError(doc.Problems())
					f.needs.MoveCamera(model.PoseAt(camera.Cell(), camera.Facing())) // Both pictures can then be compared.
					f.host.Say(startInWords(moved.Format, camera))
					f.runner.Play(p, level)
				})
			}
		})
	})
}

func startInWords(format model.Format, camera model.Pose) string {
	if format == model.Ber {
		return fmt.Sprintf("Your game starts in cell %v.", camera.Cell())
	}
	return fmt.Sprintf("Your game starts in cell %v, facing %v.", camera.Cell(), camera.Facing())
}
