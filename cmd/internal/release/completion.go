package release

import "github.com/spf13/cobra"

// CompleteToMaps has a shell offer maps and folders for the arguments of the commands.
func CompleteToMaps(commands ...*cobra.Command) {
	for _, command := range commands {
		command.ValidArgsFunction = cobra.FixedCompletions([]cobra.Completion{"ber", "cub"}, cobra.ShellCompDirectiveFilterFileExt)
	}
}
