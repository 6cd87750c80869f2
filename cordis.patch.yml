- insert:
    - id: dsh-retcon
      name: dsh-retcon
