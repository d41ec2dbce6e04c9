package help

import (
	"slices"
	"strings"

	"cubber/editor/internal/command"
)

// Binding is one line of the sheet of keys.
type Binding struct{ Input, Action string }

// KeyGroup is the bindings under one heading.
type KeyGroup struct {
	Name     string
	Bindings []Binding
}

// EditorKeys lists the input on the grid that is no command, and then the keys of the commands.
func EditorKeys(set *command.Set) []KeyGroup {
	onTheGrid := KeyGroup{"On the grid", []Binding{
		{"Left drag", "Use the tool"},
		{"Right drag", "Erase"},
		{"Alt+click", "Pick the tile"},
		{"Shift+click", "Line from the last cell"},
		{"Shift+drag", "Add to the selection"},
		{command.ControlKey() + "+drag", "Remove from the selection"},
		{"Middle drag", "Move the view"},
		{"Space+drag", "Move the view"},
		{"Scroll", "Move the view"},
		{command.ControlKey() + "+scroll", "Zoom at the pointer"},
		{"Arrows", "Move the cursor"},
		{"Enter", "Click at the cursor"},
		{"Shift+arrows", "Drag from the cursor"},
		{"Tab", "Go to the panels"},
		{"Alt", "Open the menus"},
	}}
	var actions []command.Action
	for _, action := range set.Keymap.Actions() {
		if c := set.Find(action.ID); c != nil { // A place in the palette goes by the tile that is there now.
			action.Label = c.Name()
			actions = append(actions, action)
		}
	}
	return append([]KeyGroup{onTheGrid}, grouped(&set.Keymap, actions)...)
}

// PlayKeys lists the input of the 3D view and of the play-test.
func PlayKeys(keymap *command.Keymap) []KeyGroup {
	in3D := KeyGroup{"In the 3D view", []Binding{
		{allKeys(keymap, command.WalkForward), "Walk forward"},
		{allKeys(keymap, command.WalkBack), "Walk back"},
		{allKeys(keymap, command.StepLeft), "Step left"},
		{allKeys(keymap, command.StepRight), "Step right"},
		{allKeys(keymap, command.TurnLeft), "Turn left"},
		{allKeys(keymap, command.TurnRight), "Turn right"},
		{"Drag", "Turn"},
	}}
	building := KeyGroup{"Building in 3D", []Binding{
		{allKeys(keymap, command.Build), "Start or stop building"},
		{"Left click", "Place the chosen tile"},
		{"Right click", "Remove a tile"},
		{allKeys(keymap, command.Cancel), "Back to the grid"},
	}}
	for _, group := range []*KeyGroup{&in3D, &building} {
		group.Bindings = slices.DeleteFunc(group.Bindings, func(b Binding) bool { return b.Input == "" })
	}
	actions := slices.DeleteFunc(keymap.Actions(), func(action command.Action) bool { return !action.InPlayTest() })
	mouse := KeyGroup{"Play-test: mouse", []Binding{
		{"Drag", "Look around"},
		{"First click", "Capture the pointer"},
		{"Click", "Shoot or strike"},
	}}
	return slices.Concat([]KeyGroup{in3D, building}, grouped(keymap, actions), []KeyGroup{mouse})
}

// grouped lists the actions that have a key.
func grouped(keymap *command.Keymap, actions []command.Action) (groups []KeyGroup) {
	for _, action := range actions {
		keys := allKeys(keymap, action.ID)
		if keys == "" {
			continue
		}
		if len(groups) == 0 || groups[len(groups)-1].Name != action.Group {
			groups = append(groups, KeyGroup{Name: action.Group})
		}
		last := &groups[len(groups)-1]
		last.Bindings = append(last.Bindings, Binding{keys, action.Label})
	}
	return groups
}

// Or stands between the keys of a Binding's input.
const Or = " or "

func allKeys(keymap *command.Keymap, id command.ID) string {
	var texts []string
	for _, key := range keymap.Keys(id) {
		texts = append(texts, keymap.Spell(key))
	}
	return strings.Join(texts, Or)
}
