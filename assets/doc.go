// Package assets holds Cubber's built-in pixel art, icons and sample levels.
//
// Pictures are embedded as text, one letter per pixel, and drawn on request.
// Every call returns a fresh value, which the caller may keep and change.
package assets
