package projects

import (
	"maps"
	"path"
	"slices"

	"cubber/editor/internal/prefs"
	"cubber/export/project"
	"cubber/internal/learn"
)

// rememberedChoices reads what the preferences hold of games. Settings that cannot be read stay in the file, unused.
func rememberedChoices(store *prefs.Store) *Choices {
	c := &Choices{accepted: map[string]*project.Settings{}, typed: maps.Clone(store.Commands), parts: map[string]project.Part{}}
	for level, name := range store.Parts {
		if part := project.Part(name); part == project.MandatoryPart || part == project.BonusPart {
			c.parts[level] = part
		}
	}
	for folder, text := range store.Games {
		if settings, err := project.Parse([]byte(text)); err == nil && text != "" {
			c.accepted[folder] = &settings
		}
	}
	return c
}

func (p *Projects) rememberPart(level string, part project.Part) {
	p.prefs.Parts = with(p.prefs.Parts, level, string(part))
	p.prefs.Save()
	p.change(func(c *Choices) { c.parts = with(c.parts, level, part) })
}

// NoteFindings records what a game folder tells of its game.
func (p *Projects) NoteFindings(findings *learn.Findings) {
	p.change(func(c *Choices) { c.learned = with(c.learned, findings.Root, findings) })
	p.replaceOutdated(findings)
	p.replaceLostPatterns(findings)
}

// replaceOutdated lets what the user has accepted unchanged follow the game's code.
func (p *Projects) replaceOutdated(findings *learn.Findings) {
	accepted, before, now := p.choices.accepted[findings.Root], p.prefs.Found[findings.Root], textOf(findings)
	if accepted == nil || findings.Cut || before == now {
		return
	}
	next := *accepted
	if old, err := project.Parse([]byte(before)); err == nil {
		next = followed(next, old, findings)
	}
	_ = p.Accept(findings.Root, &next) // If the two do not go together, the accepted settings stay.
}

// textOf returns the settings that were found in the form of a cubber.toml, or "" if there are none.
func textOf(findings *learn.Findings) string {
	if findings == nil {
		return ""
	}
	text, _ := project.Format(findings.Settings) // What is found is valid.
	return string(text)
}

// replaceLostPatterns takes the patterns that were found in the place of accepted ones whose files are gone.
func (p *Projects) replaceLostPatterns(findings *learn.Findings) {
	accepted := p.choices.accepted[findings.Root]
	if accepted == nil || findings.Cut {
		return
	}
	present := func(old, found string) string {
		if old == "" || slices.Contains(findings.Maps, path.Clean(old)) {
			return old
		}
		return found
	}
	next := *accepted
	next.Pattern, next.Bonus.Pattern = present(next.Pattern, findings.Settings.Pattern), present(next.Bonus.Pattern, findings.Settings.Bonus.Pattern)
	if next.Pattern != accepted.Pattern || next.Bonus.Pattern != accepted.Bonus.Pattern {
		_ = p.Accept(findings.Root, &next) // Both the old settings and the new paths are known to be valid.
	}
}

// IsNew reports whether the user has yet to see what was found of a game.
func (p *Projects) IsNew(game *Game) bool {
	_, answered := p.prefs.Games[game.Folder]
	return game.Findings != nil && game.File == "" && !answered
}

// Accept remembers settings for a game folder, outside that folder. With nil, it only remembers that the user was asked.
func (p *Projects) Accept(folder string, settings *project.Settings) error {
	var text []byte
	if settings != nil {
		var err error
		if text, err = project.Format(*settings); err != nil {
			return err
		}
	}
	if p.prefs.Games == nil {
		p.prefs.Games = map[string]string{}
	}
	p.prefs.Games[folder] = string(text)
	p.prefs.Found = with(p.prefs.Found, folder, "")
	if settings != nil {
		p.prefs.Found = with(p.prefs.Found, folder, textOf(p.choices.learned[folder]))
	}
	p.prefs.Save()
	p.change(func(c *Choices) {
		c.accepted, c.unsaved = with(c.accepted, folder, settings), with(c.unsaved, folder, nil)
	})
	return nil
}

// SetCommand records the command that the user has typed for a game folder.
func (p *Projects) SetCommand(folder, command string) {
	p.prefs.Commands = with(p.prefs.Commands, folder, command)
	p.prefs.Save()
	p.change(func(c *Choices) { c.typed = p.prefs.Commands })
}

// IsTrusted reports whether the user has typed exactly this command for a folder, or has agreed to run it there.
func (p *Projects) IsTrusted(folder, command string) bool {
	return p.prefs.Commands[folder] == command || slices.Contains(p.prefs.Agreed[folder], command)
}

// Trust records that the user has agreed to run a command in a folder.
func (p *Projects) Trust(folder, command string) {
	if command == "" || p.IsTrusted(folder, command) {
		return
	}
	if p.prefs.Agreed == nil {
		p.prefs.Agreed = map[string][]string{}
	}
	p.prefs.Agreed[folder] = append(p.prefs.Agreed[folder], command)
	p.prefs.Save()
}
