package mygame

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/export/project"
	"cubber/internal/spritename"
	"cubber/model"
)

// A rule is one way in which a game may differ from the subject.
type rule struct {
	holds bool
	text  string
	key   string // in cubber.toml, if Cubber may have guessed it
}

// ruleTexts keeps the guesses apart, since a wrong rule makes Cubber wrong about every level.
func (c *card) ruleTexts(rules []rule) fyne.CanvasObject {
	var sure, guessed []string
	for _, r := range rules {
		if c.findings.Guessed[r.key] && !c.confirmed[r.key] {
			guessed = append(guessed, r.text)
		} else {
			sure = append(sure, r.text)
		}
	}
	texts := ui.Column(2)
	if sure != nil {
		texts.Add(ui.NewText(strings.Join(sure, " ")).Wrapped(cardWidth))
	}
	if guessed != nil {
		texts.Add(ui.NewText("A guess: " + strings.Join(guessed, " ") + " If that is wrong, change it in More settings.").In(ui.Warning).Wrapped(cardWidth))
	}
	return texts
}

// rulesOf tells in sentences how a game differs from the subject, besides its letters.
func rulesOf(s project.Settings) (rules []rule) {
	declared := s.Rules.Declared()
	onlyBonus := s.HasBonusProgram() && !s.RulesFor(project.MandatoryPart).Declared().SurfaceTextures
	var lines []string
	for _, header := range declared.Headers {
		if !header.ID.Known() {
			lines = append(lines, string(header.ID))
		}
	}
	_, hasKey := s.ColourKey.Colour()
	mirrored := len(slices.DeleteFunc(slices.Clone(s.MirroredWalls[:]), func(is bool) bool { return !is }))
	all := []rule{
		{s.MapsFolder != "", fmt.Sprintf("New levels go to the folder %s.", s.MapsFolder), ""},
		{s.RunFolder != "", fmt.Sprintf("The program runs in the folder %s.", s.RunFolder), ""},
		{s.Rules.AllowsSeveral(model.Exit), "A map can have several exits.", "severity.multiple-exits"},
		{s.Rules.AllowsSeveral(model.Spawn), "A map can have several players.", "severity.multiple-players"},
		{s.Rules.ExitPassable, "The player can walk over the closed exit.", "rules.exit_blocks"},
		{s.Rules.HazardsPassable, "Enemies and traps do not block the way.", "rules.hazards_block"},
		{declared.NeedsEnemy && s.HasBonusProgram(), "A bonus map needs an enemy.", "rules.needs_enemy"},
		{declared.NeedsEnemy && !s.HasBonusProgram(), "A map needs an enemy.", "rules.needs_enemy"},
		{s.Rules.SpaceIsFloor, "Spaces inside the walls are floor.", "rules.space_is_floor"},
		{s.Rules.Severity(model.TextureSize) == model.Off, "The walls' textures can have any size.", "severity.texture-size"},
		{s.Rules.Severity(model.TextureFormat) == model.Off, "Textures can be BMP images.", "severity.texture-format"},
		{declared.SurfaceTexturesOnly && onlyBonus, "In the bonus, the floor and the ceiling must be textures.", "rules.surface_textures_only"},
		{declared.SurfaceTexturesOnly && !onlyBonus, "The floor and the ceiling must be textures.", "rules.surface_textures_only"},
		{declared.SurfaceTextures && !declared.SurfaceTexturesOnly, "The floor and the ceiling can be textures.", ""},
		{lines != nil, fmt.Sprintf("The header can also have these lines: %s.", strings.Join(lines, ", ")), ""},
		{variantKey(s, spritename.Player) != "", "The player turns to where it walks.", ""},
		{variantKey(s, spritename.Wall) != "", "The walls have edge pieces.", variantKey(s, spritename.Wall)},
		{hasKey, fmt.Sprintf("The colour %s is see-through.", s.ColourKey), "game.colour_key"},
		{s.SwapNorthSouth, "The NO and SO textures are swapped.", ""},
		{s.SwapWestEast, "The WE and EA textures are swapped.", ""},
		{mirrored == len(s.MirroredWalls), "All walls show their texture mirrored.", ""},
		{mirrored > 0 && mirrored < len(s.MirroredWalls), "Some walls show their texture mirrored.", ""},
		{s.FieldOfView != 0, fmt.Sprintf("The field of view is %d degrees.", s.FieldOfView), ""},
		{s.LineEnds == project.CRLF, "Lines end with CRLF, as on Windows.", "game.line_ends"},
		{s.FinalNewline != nil && !*s.FinalNewline, "New levels should end without a newline.", "game.final_newline"},
	}
	for _, r := range all {
		if r.holds {
			rules = append(rules, r)
		}
	}
	return rules
}

// variantKey returns the key of one facing or piece of a sprite, or "" if neither program has any.
func variantKey(s project.Settings, base string) string {
	if names := spritename.VariantsIn(s.Sprites, base); len(names) > 0 {
		return "sprites." + names[0]
	}
	if names := spritename.VariantsIn(s.Bonus.Sprites, base); len(names) > 0 {
		return "bonus.sprites." + names[0]
	}
	return ""
}
