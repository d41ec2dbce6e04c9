package rehearsing

import (
	"fmt"
	"slices"
	"strings"

	"cubber/editor/internal/words"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
)

// entry is a row of the list of findings. One with no Checks is the obstacle.
type entry struct {
	rehearse.Finding
	section string
}

func (o outcome) entries() (all []entry) {
	if o.obstacle != nil {
		finding := rehearse.Finding{Status: check.Fail, Cause: o.obstacle.cause, Cases: []check.Case{{Output: o.obstacle.details, Repeat: o.obstacle.repeat}}}
		all = append(all, entry{finding, "Fix this first"})
	}
	for _, section := range o.report.Sections() {
		for _, finding := range section.Findings {
			all = append(all, entry{finding, section.Title})
		}
	}
	return all
}

// sameAs recognises a finding in a newer report, where it may have more cases.
func (e entry) sameAs(other entry) bool {
	sameCheck := slices.ContainsFunc(e.Checks, func(id check.ID) bool { return slices.Contains(other.Checks, id) })
	return e.section == other.section && e.Cause == other.Cause && e.Place == other.Place && (sameCheck || e.Checks == nil)
}

// summary says where a finding comes from, and how often.
func (e entry) summary() string {
	var parts []string
	if e.Place != "" {
		parts = append(parts, e.Place)
	}
	if len(e.Cases) > 1 {
		parts = append(parts, words.Counted(len(e.Cases), "case"))
	}
	if len(e.Checks) > 1 {
		parts = append(parts, fmt.Sprintf("%d checks", len(e.Checks)))
	} else {
		for _, id := range e.Checks {
			parts = append(parts, id.Title())
		}
	}
	return strings.Join(parts, "  ·  ")
}

// firstSentence parts what a finding is from what is added to explain it.
func firstSentence(text string) (first, rest string) {
	first, rest, cut := strings.Cut(text, ". ")
	if cut {
		first += "."
	}
	return first, rest
}

// choice is the finding and the case that are shown large. Until the user chooses, it follows the most urgent one.
type choice struct {
	entries   []entry
	entry, at int // at is the index of the case.
	byUser    bool
}

// update takes the entries of a newer report, and stays with the same finding if that is still there.
func (c *choice) update(entries []entry) {
	index := -1
	if old, ok := c.finding(); ok {
		index = slices.IndexFunc(entries, old.sameAs)
	}
	newObstacle := index > 0 && entries[0].Checks == nil && c.entries[0].Checks != nil
	if index < 0 || index > 0 && !c.byUser || newObstacle {
		*c = choice{entries: entries}
		return
	}
	c.entries, c.entry = entries, index
	c.at = within(c.at, len(entries[index].Cases))
}

func within(index, count int) int { return max(0, min(index, count-1)) }

func (c *choice) finding() (e entry, ok bool) {
	if len(c.entries) == 0 {
		return entry{}, false
	}
	return c.entries[c.entry], true
}

// shownCase returns the zero case for a finding that has none.
func (c *choice) shownCase() check.Case {
	if e, _ := c.finding(); len(e.Cases) > 0 {
		return e.Cases[c.at]
	}
	return check.Case{}
}

func (c *choice) pickFinding(index int) {
	index = within(index, len(c.entries))
	if index != c.entry {
		c.entry, c.at = index, 0
	}
	c.byUser = true
}

func (c *choice) pickCase(index int) {
	e, _ := c.finding()
	c.at, c.byUser = within(index, len(e.Cases)), true
}

// pickCheck goes to the most urgent finding of a check or, from one of its findings, to its next one.
func (c *choice) pickCheck(id check.ID) {
	isOfCheck := func(e entry) bool { return slices.Contains(e.Checks, id) }
	start := 0
	if e, ok := c.finding(); ok && isOfCheck(e) {
		start = c.entry + 1
	}
	for step := range c.entries {
		if i := (start + step) % len(c.entries); isOfCheck(c.entries[i]) {
			c.pickFinding(i)
			return
		}
	}
}
