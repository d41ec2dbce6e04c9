package ui

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
)

// Option is one value of a Choice.
type Option[T comparable] struct {
	Label   string
	Value   T
	Picture image.Image // It may be nil. Only a Choice shows it.
}

// Choice is a row of buttons of which one is selected.
type Choice[T comparable] struct {
	Object *fyne.Container

	options []Option[T]
	value   T
}

// NewChoice returns a choice that calls changed when the user makes it.
func NewChoice[T comparable](value T, changed func(), options ...Option[T]) *Choice[T] {
	c := &Choice[T]{Object: Row(4), options: options}
	for i, option := range options {
		props := ButtonProps{Label: option.Label, Weight: Plain}
		if option.Picture != nil {
			props.Picture, props.Side, props.Detail = option.Picture, 24, " "
		}
		button := NewButton(props, func() {
			c.Set(option.Value)
			changed()
		})
		// As among radio buttons, the arrows choose and Enter is the dialog's, once the one that has the keyboard is chosen.
		button.OnKey = func(event *fyne.KeyEvent) bool {
			step := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[event.Name]
			if step != 0 {
				next := c.Object.Objects[(i+step+len(options))%len(options)].(*Button)
				fyne.CurrentApp().Driver().CanvasForObject(button).Focus(next)
				next.Tapped(nil)
			} else if IsEnter(event) {
				if c.value != option.Value {
					button.Tapped(nil)
				}
				HandOn(button, event)
			}
			return step != 0 || IsEnter(event)
		}
		c.Object.Add(button)
	}
	c.Set(value)
	return c
}

// AsTabs returns the row without the buttons' backgrounds, as the tabs of the panels look.
func (c *Choice[T]) AsTabs() fyne.CanvasObject {
	for _, button := range c.Object.Objects {
		button.(*Button).Change(func(p *ButtonProps) { p.Weight = Flat })
	}
	return c.Object
}

// Value returns the selected value.
func (c *Choice[T]) Value() T { return c.value }

// Set selects a value.
func (c *Choice[T]) Set(value T) {
	c.value = value
	chosen := slices.IndexFunc(c.options, func(o Option[T]) bool { return o.Value == value })
	for i, button := range c.Object.Objects {
		button.(*Button).SetSelected(i == chosen)
	}
}
