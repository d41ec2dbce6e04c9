// Package release holds what both programs say about themselves.
package release

// Version is the version of Cubber.
const Version = "0.1.0"
