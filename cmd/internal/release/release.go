// Package release holds what both programs tell a user, a shell and a packager about themselves.
package release

// Version is the version of Cubber.
const Version = "0.1.0"
