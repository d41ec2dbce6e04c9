package help

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/command"
)

// newKey is the place of a key that is added to the others.
const newKey = -1

// keyChanger is the state of the dialog that changes keys.
type keyChanger struct {
	keymap *command.Keymap

	action  command.Action // It is the one that the user works on.
	place   int            // The next key replaces the one at this index.
	waiting bool
	message string
	problem bool
	offer   offer
}

// offer is a change that waits for the user to agree. It has no label if there is none.
type offer struct {
	label  string
	accept func()
}

// say ends whatever was begun.
func (c *keyChanger) say(message string) {
	c.waiting, c.message, c.problem, c.offer = false, message, false, offer{}
}

func (c *keyChanger) ask(message, label string, accept func()) {
	c.waiting, c.message, c.problem, c.offer = false, message, true, offer{label, accept}
}

func (c *keyChanger) busy() bool { return c.waiting || c.offer.label != "" }

func (c *keyChanger) cancel() { c.say("") }

// wait begins to change one of an action's keys.
func (c *keyChanger) wait(action command.Action, place int) {
	c.say(fmt.Sprintf("Press the new key for %q.", action.Label))
	c.action, c.place, c.waiting = action, place, true
	c.offer = offer{"Use Esc", func() { c.propose(command.Key{Name: fyne.KeyEscape}) }} // Pressing it cancels.
}

// pressed takes a key while the dialog waits for one.
func (c *keyChanger) pressed(key command.Key) {
	if key == (command.Key{Name: fyne.KeyEscape}) {
		c.cancel()
	} else {
		c.propose(key)
	}
}

func (c *keyChanger) propose(key command.Key) {
	id := c.action.ID
	switch refusal, others := c.keymap.Refusal(c.action, key), c.keymap.Clashes(id, key); {
	case refusal != "":
		c.message, c.problem = refusal+" Press another key.", true
	case c.keymap.Has(id, key):
		c.say(fmt.Sprintf("%q already has the key %s.", c.action.Label, c.keymap.Spell(key)))
	case len(others) > 0:
		c.ask(c.clash(key, others)+fmt.Sprintf(" Use it for %q instead?", c.action.Label), "Take the key", func() { c.bind(key) })
	default:
		c.bind(key)
	}
}

func (c *keyChanger) clash(key command.Key, others []command.Action) string {
	var names []string
	for _, other := range others {
		names = append(names, fmt.Sprintf("%q", other.Label))
	}
	return fmt.Sprintf("%s is already the key of %s.", c.keymap.Spell(key), strings.Join(names, " and "))
}

func (c *keyChanger) bind(key command.Key) {
	id := c.action.ID
	keys, others := slices.Clone(c.keymap.Keys(id)), c.keymap.Clashes(id, key)
	if c.place >= 0 && c.place < len(keys) {
		keys[c.place] = key
	} else {
		keys = append(keys, key)
	}
	c.keymap.Bind(id, keys...)
	message := fmt.Sprintf("%q now has the key %s.", c.action.Label, c.keymap.Spell(key)) + c.leftWithoutKey(others)
	if hidden, isHidden := c.keymap.HiddenIn3D(key); isHidden && (hidden.ID == id || command.Walks(id)) {
		message += fmt.Sprintf(" In the 3D view it walks, so it does not work for %q there.", hidden.Label)
	}
	c.say(message)
}

func (c *keyChanger) leftWithoutKey(actions []command.Action) (sentences string) {
	for _, action := range actions {
		if len(c.keymap.Keys(action.ID)) == 0 {
			sentences += fmt.Sprintf(" %q has no key now.", action.Label)
		}
	}
	return sentences
}

func (c *keyChanger) remove(action command.Action, place int) {
	keys := c.keymap.Keys(action.ID)
	c.action = action
	c.say(fmt.Sprintf("%q no longer has the key %s.", action.Label, c.keymap.Spell(keys[place])))
	c.keymap.Bind(action.ID, slices.Delete(slices.Clone(keys), place, place+1)...)
}

func (c *keyChanger) reset(action command.Action) {
	var clashes []string
	var losers []command.Action
	for _, key := range c.keymap.Defaults(action.ID) {
		if others := c.keymap.Clashes(action.ID, key); len(others) > 0 {
			clashes, losers = append(clashes, c.clash(key, others)), append(losers, others...)
		}
	}
	reset := func() {
		c.keymap.Reset(action.ID)
		c.say(fmt.Sprintf("%q is back to its default.", action.Label) + c.leftWithoutKey(losers))
	}
	c.action = action
	if len(clashes) == 0 {
		reset()
		return
	}
	c.ask(strings.Join(clashes, " ")+fmt.Sprintf(" Reset %q all the same?", action.Label), "Take the key", reset)
}

func (c *keyChanger) resetAll() {
	c.ask("Give every command its default keys? Your changes will be lost.", "Yes, reset all", func() {
		c.keymap.ResetAll()
		c.say("Every command has its default keys again.")
	})
}

// matching lists the actions that have every word of a query in their group and label, or whose key it is.
func (c *keyChanger) matching(query string) []command.Action {
	words := strings.Fields(strings.ToLower(query))
	var withKey, withWords []command.Action
	for _, action := range c.keymap.Actions() {
		text := strings.ToLower(action.Group + " " + action.Label)
		switch {
		case slices.ContainsFunc(c.keymap.Keys(action.ID), func(key command.Key) bool { return strings.EqualFold(c.keymap.Spell(key), strings.Join(words, "")) }):
			withKey = append(withKey, action)
		case !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }):
			withWords = append(withWords, action)
		}
	}
	return append(withKey, withWords...)
}
