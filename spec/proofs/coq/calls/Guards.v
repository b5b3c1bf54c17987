(* The words of listings/guarded_calls.cpp, and why the guards of src/calls/guarded_call.inl are
   enough. Flushing.v shows that flushing changes no step in doubles. That leaves the inputs as they
   are widened, and the ends as they are narrowed. *)
From Coq Require Import Reals ZArith NArith Bool List Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Contract Form Values Claims Turning ProgressProof Runner.
From Truevec Require AnyMode.
Open Scope R_scope.

Definition is_zero (a : value) : bool := v_equal a (whole 0).

(* `narrow` rounds to nearest, but may make a zero of any other number. *)
Definition is_flushing (read narrow : value -> value) : Prop :=
  (forall a, AnyMode.may_flush Binary32 a (read a)) /\
  forall a, narrow a = round_to Binary32 a \/ is_zero a = false /\ is_zero (narrow a) = true.

Example default_is_flushing : is_flushing (fun a => a) (round_to Binary32).
Proof. split; now left. Qed.

Definition reads_as_zero (read : value -> value) (b : bits) : bool := is_zero (read (value_of b)).

(* It is only compared with zero, which it is just if both are. *)
Definition bitwise_or (a b : value) : value := if is_zero a then b else a.

(* A float's bits. The leading digit of a normal number carries into its exponent. *)
Definition word_of (a : value) : N :=
  Z.to_N (Z.b2z (sign_of a) * 2 ^ 31 +
          match a with
          | NaN => 0x7fc00000
          | Infinite _ => 0x7f800000
          | Finite x _ =>
              let fexp := FLT_exp (-149) 24 in
              if Req_bool x 0 then 0
              else (cexp radix2 fexp x + 149) * 2 ^ 23 +
                   Z.abs (Ztrunc (scaled_mantissa radix2 fexp x))
          end).

Definition wrapping_add (a b : N) : N := ((a + b) mod 2 ^ 32)%N.
Notation has_top_byte word := (N.eqb (N.shiftr word 24) 0 = false).

Lemma top_byte_of_least a b : has_top_byte (N.min a b) -> has_top_byte a /\ has_top_byte b.
Proof. rewrite !N.eqb_neq, !N.shiftr_div_pow2, !N.div_small_iff by easy. lia. Qed.

Lemma subnormal_word x s : is_in Binary32 (Finite x s) -> x <> 0 -> Rabs x < bpow radix2 (-126) ->
  exists n, (0 < n < 2 ^ 23)%Z /\ word_of (Finite x s) = Z.to_N (Z.b2z s * 2 ^ 31 + n).
Proof.
  intros (_ & G & _) N small. unfold word_of. rewrite Req_bool_false by easy.
  assert (E : cexp radix2 (FLT_exp (-149) 24) x = (-149)%Z).
  { apply (mag_le_bpow _ _ _ N) in small. unfold cexp, FLT_exp. lia. }
  unfold generic_format in G. cbn [least_exponent precision] in G. rewrite E in *.
  set (m := Ztrunc _) in *. clearbody m. exists (Z.abs m). split; [| reflexivity]. subst x.
  rewrite <- F2R_Zabs, <- (F2R_bpow radix2 (-126)), (F2R_change_exp _ (-149) 1) in small by easy.
  apply lt_F2R in small. split; [| exact small].
  destruct m; [now rewrite F2R_0 in N | lia ..].
Qed.

Section Guards.
Variables read narrow : value -> value.
Hypothesis flushing : is_flushing read narrow.

Lemma input_is_kept a : is_in Binary32 a ->
  has_top_byte (wrapping_add (wrapping_add (word_of a) (word_of a)) 4294967295) -> read a = a.
Proof.
  intros float. destruct (proj1 flushing a) as [| (x & s & -> & small & ->)]; [easy |].
  destruct (Req_dec x 0) as [-> | N]; [easy |].
  destruct (subnormal_word _ _ float N small) as (n & B & ->).
  rewrite N.eqb_neq, N.shiftr_div_pow2, N.div_small_iff by easy. intros []. clear - B.
  unfold wrapping_add. zify. destruct s; cbn [Z.b2z] in *; Z.to_euclidean_division_equations; lia.
Qed.

Lemma zero_reads_as_zero a : is_zero a = true -> is_zero (read a) = true.
Proof.
  destruct (proj1 flushing a) as [-> | (x & s & _ & _ & ->)]; [easy |]. intros _.
  now apply Req_bool_true.
Qed.

Lemma agreeing_zeros a b :
  ends_agree (computed_as a) (computed_as b) = true -> is_zero b = is_zero a.
Proof.
  unfold ends_agree. destruct same_bits; [| easy]. destruct a, b; try easy. cbn.
  now case Req_bool_spec; [intros -> |].
Qed.

Lemma ends_are_kept F one other : format_of F = Binary32 ->
  reads_as_zero read (computed_as (narrow one)) && negb (is_zero (bitwise_or one other)) = false ->
  ends_agree (computed_as (narrow one)) (computed_as (narrow other)) = true ->
  computed_as (narrow one) = cast F one /\ ends_agree (cast F one) (cast F other) = true.
Proof.
  unfold cast, reads_as_zero. intros -> guard agree. cbn [narrowed].
  enough (narrow one = round_to Binary32 one /\ narrow other = round_to Binary32 other)
    as [<- <-] by easy.
  apply agreeing_zeros in agree. rewrite value_of_computed in guard.
  assert (zeros : is_zero (narrow one) = true -> is_zero one = true /\ is_zero other = true).
  { intros Z%zero_reads_as_zero. rewrite Z in guard. apply negb_false_iff in guard.
    unfold bitwise_or in guard. destruct (is_zero one) eqn:E; [easy | congruence]. }
  destruct (proj2 flushing one) as [| [? []%zeros]]; [| congruence].
  destruct (proj2 flushing other) as [| [? Z]]; [easy |]. rewrite agree in Z.
  apply zeros in Z as []. congruence.
Qed.

End Guards.

Definition as_both_ends (results : (nat -> value) -> list value) : stage :=
  fun input => map (fun v => (v, v)) (results input).

Lemma first_of_both results numbers : let v := hd NaN (on results numbers) in
  first (on (as_both_ends results) numbers) = (v, v).
Proof. unfold on, as_both_ends. now destruct results. Qed.

Lemma lane_in_doubles F numbers G results picks k :
  let v := hd NaN (on results (picked picks numbers)) in
  Forall (is_in (format_of F)) numbers -> is_sound G (as_both_ends results) ->
  ends_agree (cast F v) (cast F v) = true -> is_lane F G picks k -> gives F = Numbers ->
  is_moderate F (picked picks numbers) = true ->
  cast F v = component k (expected F (numbered numbers)).
Proof.
  intros v floats. generalize (lane_number F numbers floats G (as_both_ends results) picks k).
  now rewrite first_of_both.
Qed.

Ltac inputs_are_kept flushing floats :=
  repeat lazymatch goal with
  | H : has_top_byte 4294967295 |- _ => clear H
  | H : _ || _ = false |- _ => apply orb_false_elim in H as [? ?]
  | H : _ && _ = true |- _ => apply andb_prop in H as [? ?]
  | H : has_top_byte (N.min _ _) |- _ => apply top_byte_of_least in H as [? ?]
  | H : has_top_byte (wrapping_add (wrapping_add (word_of (numbered _ ?i)) _) _) |- _ =>
      apply (input_is_kept _ _ flushing _ (numbers_are_inputs _ _ floats i)) in H
  end.

(* It must fail where an input may be flushed, or the next tactic would search for minutes. *)
Ltac unread :=
  lazymatch goal with
  | |- context [map ?read (picked ?picks ?numbers)] =>
      let E := fresh in
      assert (E : map read (picked picks numbers) = picked picks numbers)
        by (cbn [Turning.picked map];
            repeat lazymatch goal with kept : read ?a = ?a |- read ?a :: _ = _ =>
              apply (f_equal2 cons kept) end;
            lazymatch goal with |- nil = nil => reflexivity end);
      rewrite E in *; clear E
  end.

Ltac kept_component F flushing floats lane_is_sound :=
  unread;
  lazymatch goal with
  | guard : reads_as_zero _ (computed_as (_ ?one)) &&
            negb (is_zero (bitwise_or ?one ?other)) = false,
    agree : ends_agree (computed_as (_ ?one)) (computed_as (_ ?other)) = true
    |- computed_as (_ ?one) = _ =>
      let A := fresh in destruct (ends_are_kept _ _ flushing F _ _ eq_refl guard agree) as [-> A];
      lazymatch other with
      | snd _ => apply lane_number with (1 := floats) (2 := lane_is_sound) (3 := A)
      | hd _ _ => apply lane_in_doubles with (1 := floats) (2 := lane_is_sound) (3 := A)
      end;
      [split; reflexivity | reflexivity | apply without_limit; reflexivity]
  end.

Ltac guarded_branch F flushing floats lane_is_sound :=
  lazymatch goal with
  | E : is_yes _ = ?holds |- truth ?holds = _ => apply yes_or_no with (1 := E); reflexivity
  | E : the false _ = ?holds |- truth ?holds = _ =>
      inputs_are_kept flushing floats; revert E; unread; intros E;
      apply lane_truth with (1 := floats) (2 := lane_is_sound) (4 := E);
        [assumption | split; reflexivity | reflexivity .. | apply without_limit; reflexivity]
  | |- component _ _ :: _ = _ => apply by_components; repeat split
  | |- _ =>
      inputs_are_kept flushing floats; apply by_components; [reflexivity .. |];
      repeat (split; [kept_component F flushing floats lane_is_sound |]); exact I
  end.

Definition is_guarded (F : form)
    (call : (value -> value) -> (value -> value) -> (list value -> list bits) -> list value -> _) :=
  forall read narrow otherwise, is_flushing read narrow -> returns_the_contract F otherwise ->
  returns_the_contract F (call read narrow otherwise).

Ltac follow_the_guards lane_is_sound :=
  lazymatch goal with |- is_guarded ?F ?call =>
    intros read narrow otherwise flushing others numbers floats; unfold call;
    rewrite (others _ floats);
    change (map Bits (contract F (numbered numbers))) with (expected F (numbered numbers));
    each_branch;
    (solve [guarded_branch F flushing floats lane_is_sound] || fail "flushing may change the bits")
  end.
