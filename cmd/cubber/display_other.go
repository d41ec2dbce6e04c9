//go:build !linux

package main

// watchDisplay has nothing to do where the display lasts as long as the session.
func watchDisplay() {}
