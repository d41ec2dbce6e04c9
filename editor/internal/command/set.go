package command

import (
	"slices"
)

// Section is a part of a menu between two lines.
type Section uint8

// The sections.
const (
	FileOpen Section = iota
	FileSave
	FileManage
	FileClose
	EditHistory
	EditClipboard
	EditSelection
	EditTurn
	ToolsChoice
	ToolsBrush
	ViewZoom
	ViewOverlays
	ViewPreview
	ViewTabs
	ViewTheme
	MapGenerate
	MapSize
	MapProblems
	ArtImages
	PlayStart
	PlayRoutes
	GameRun
	GameRehearse
	GameSettings
	GameRules
	HelpSearch
	HelpAbout
)

// menu is the sections from first to last.
type menu struct {
	name        string
	first, last Section
}

var menuBar = []menu{
	{"File", FileOpen, FileClose}, {"Edit", EditHistory, EditTurn}, {"Tools", ToolsChoice, ToolsBrush},
	{"View", ViewZoom, ViewTheme}, {"Map", MapGenerate, MapProblems}, {"Art", ArtImages, ArtImages}, {"Play", PlayStart, PlayRoutes},
	{"Game", GameRun, GameRules}, {"Help", HelpSearch, HelpAbout},
}

// Set is every command. Its zero value is empty.
type Set struct {
	LevelHidden func() bool       // It reports whether a tab that is not a level is in front. It may be nil.
	StandIn     func(ID) *Command // It returns what that tab does in place of a level's command, or nil. It may be nil.
	Keymap      Keymap

	sections    map[Section][]*Command
	withStandIn []ID
}

// Now returns a command as the tab in front understands it. A stand-in keeps the command's label, icon and keys.
func (s *Set) Now(c *Command) *Command {
	if s.StandIn == nil || s.StandIn(c.ID) == nil {
		return c
	}
	now := *s.StandIn(c.ID)
	now.ID, now.Label, now.Icon, now.Keys, now.AnyTab = c.ID, c.Label, c.Icon, c.Keys, true
	return &now
}

// Available reports whether a command can run now. A submenu leaves that to its items.
func (s *Set) Available(c *Command) bool {
	c = s.Now(c)
	if !c.AnyTab && c.Items == nil && s.LevelHidden != nil && s.LevelHidden() {
		return false
	}
	return c.Enabled == nil || c.Enabled()
}

// Add puts commands at the end of a section.
func (s *Set) Add(section Section, commands ...*Command) {
	if s.sections == nil {
		s.sections = map[Section][]*Command{}
	}
	s.sections[section] = append(s.sections[section], commands...)
	s.listActions()
}

// listActions tells the keymap of every command, menu by menu.
func (s *Set) listActions() {
	s.Keymap.commands = nil
	for _, m := range menuBar {
		for _, c := range s.keyed(m) {
			s.Keymap.commands = append(s.Keymap.commands, Action{ID: c.ID, Group: m.name, Label: c.Name(), Defaults: c.Keys, Context: s.contextOf(c)})
		}
	}
	s.Keymap.changed()
}

func (s *Set) contextOf(c *Command) Context {
	switch {
	case c.NotOnLevel:
		return OnOtherTab
	case c.AnyTab || slices.Contains(s.withStandIn, c.ID):
		return inEditor
	}
	return OnLevel
}

// keyed lists a menu's commands, and then the slots of its submenus, which are many and seldom wanted.
func (s *Set) keyed(m menu) []*Command {
	var plain, slots []*Command
	for section := m.first; section <= m.last; section++ {
		for _, c := range s.sections[section] {
			if c.Items == nil {
				plain = append(plain, c)
			}
			slots = append(slots, c.Slots...)
		}
	}
	return append(plain, slots...)
}

// HasStandIn tells the keymap that a level's command, which may be added later, also needs its keys in another kind of tab.
func (s *Set) HasStandIn(id ID) {
	s.withStandIn = append(s.withStandIn, id)
	s.listActions()
}

// All lists the commands in the order of the menus, those of a submenu in its place.
func (s *Set) All() (all []*Command) {
	for _, m := range menuBar {
		all = append(all, s.inMenu(m)...)
	}
	return all
}

func (s *Set) inMenu(m menu) (all []*Command) {
	for section := m.first; section <= m.last; section++ {
		for _, c := range s.sections[section] {
			if c.Items != nil {
				all = append(all, c.Items()...)
			} else {
				all = append(all, c)
			}
		}
	}
	return all
}

// Find returns the command with an ID, or nil.
func (s *Set) Find(id ID) *Command {
	all := s.All()
	if i := slices.IndexFunc(all, func(c *Command) bool { return c.ID == id }); i >= 0 {
		return all[i]
	}
	return nil
}

// ForKey returns the command that a key runs in the tab in front, or nil.
func (s *Set) ForKey(key Key) *Command {
	if id := s.Keymap.ForKey(key, s.situation()); id != "" {
		return s.Find(id)
	}
	return nil
}

func (s *Set) situation() Context {
	if s.LevelHidden != nil && s.LevelHidden() {
		return OnOtherTab
	}
	return OnLevel
}

// Tip returns the hint for a button that runs a command.
func (s *Set) Tip(c *Command) string {
	tip := s.Keymap.WithKey(c.Name(), c.ID)
	if c.Hint != "" {
		tip += "\n" + c.Hint
	}
	return tip
}
