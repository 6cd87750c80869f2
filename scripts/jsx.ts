// What the client's JSX compiles to. As constants these minify to a letter, where an import stays a property access.
import * as React from 'react'

export const { createElement, Fragment } = React
