// Package countdown lets a test cancel work at any chosen point.
package countdown

import "context"

// Context is cancelled once Err has been called Left times. Left is then negative.
type Context struct {
	context.Context
	Left int
}

// Err counts the call.
func (c *Context) Err() error {
	c.Left--
	if c.Left < 0 {
		return context.Canceled
	}
	return nil
}
