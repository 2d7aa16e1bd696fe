hopstep_layer(hopstep_platform . hopstep_engine)
