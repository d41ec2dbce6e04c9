package ui

import (
	"sync"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/model"
)

// Status is the result of a check. Each has its own shape as well as its own colour.
type Status uint8

// The statuses.
const (
	Passes Status = iota
	Waits
	Warns
	Fails
)

// statusIcons are made once, since a button redraws when it gets another resource.
var statusIcons = sync.OnceValue(func() [Fails + 1]fyne.Resource {
	return [...]fyne.Resource{Icon(assets.IconPass), Icon(assets.IconPending), Icon(assets.IconWarning), Icon(assets.IconFail)}
})

// Icon returns the status's icon.
func (s Status) Icon() fyne.Resource { return statusIcons()[s] }

// Colour returns the status's colour.
func (s Status) Colour() fyne.ThemeColorName {
	return [...]fyne.ThemeColorName{Good, Muted, Warning, Bad}[s]
}

// StatusOf returns the status that a problem gives.
func StatusOf(p model.Problem) Status {
	if p.Severity() == model.Error {
		return Fails
	}
	return Warns
}
