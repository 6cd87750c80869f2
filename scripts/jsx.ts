// What the client's JSX compiles to.
export { createElement, Fragment } from 'react'
