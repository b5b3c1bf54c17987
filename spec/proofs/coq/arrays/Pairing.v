(* Packed arrays take a formula's first step themselves, and its estimate repeats that step with a
   zero or a one (src/stages/pairing.inl). That changes nothing. *)
From Coq Require Import Reals ZArith Bool Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Near Expression Range Significant.
Open Scope R_scope.

Section Pairing.
Context {inputs_limit : input_limit}.

Definition first_step (e : expr) : option expr :=
  match e with
  | Sub (Input _) (Input _) => Some (Sub e (Const 0 0))
  | Times r (Input i) (Input j) => Some (Times r (Mul (Input i) (Input j)) (Const 1 0))
  | Times r (Abs (Input i)) (Abs (Input j)) =>
      Some (Times r (Abs (Mul (Input i) (Input j))) (Abs (Const 1 0)))
  | _ => None
  end.

Fixpoint paired (e : expr) : expr :=
  match first_step e, e with
  | Some step, _ => if in_range step then step else e
  | _, (Input _ | Const _ _) => e
  | _, Add a b => Add (paired a) (paired b)
  | _, Sub a b => Sub (paired a) (paired b)
  | _, Times r a b => Times r (paired a) (paired b)
  | _, Div a b => Div (paired a) (paired b)
  | _, Neg a => Neg (paired a)
  | _, Abs a => Abs (paired a)
  | _, Sqrt a => Sqrt (paired a)
  | _, SelectLess a b x y => SelectLess (paired a) (paired b) (paired x) (paired y)
  | _, OnlyIfLess a b x => OnlyIfLess (paired a) (paired b) (paired x)
  | _, UnlessLess a b x => UnlessLess (paired a) (paired b) (paired x)
  end.

Variable input : nat -> R.
Hypothesis inputs : binary32_inputs input.

Definition repeats (p e : expr) : Prop :=
  computed input p = computed input e /\ (finite input e -> finite input p) /\
  (given_up input e -> given_up input p).

Lemma first_step_repeats e p : first_step e = Some p -> repeats (if in_range p then p else e) e.
Proof.
  intros E. destruct (in_range p) eqn:C; [|now split].
  assert (exact_product : forall i j, in_range (Mul (Input i) (Input j)) = true ->
    rnd (input i * input j) = input i * input j)
    by (intros i j D; now apply (short_product_is_exact _ inputs _ _ _ D)).
  unfold first_step in E.
  repeat match type of E with context [match ?x with _ => _ end] =>
    destruct x; try discriminate end; injection E as <-;
    (split; [| split; [intros _; finite_steps | simpl; tauto]]);
    cbn [computed]; change (bpow radix2 0) with 1; rewrite ?Rmult_1_l, ?Rabs_R1, ?Rmult_1_r.
  - rewrite Rminus_0_r. apply round_generic, generic_format_round; auto with typeclass_instances.
  - apply andb_prop in C as [_ [C _]%andb_prop]. now rewrite !(exact_product _ _ C).
  - apply andb_prop in C as [_ [[_ C]%andb_prop _]%andb_prop].
    now rewrite (exact_product _ _ C), Rabs_mult.
Qed.

Theorem paired_repeats e : repeats (paired e) e.
Proof.
  induction e; cbn [paired]; (destruct first_step eqn:E; [now apply first_step_repeats | clear E]);
    unfold repeats in *; cbn [computed finite given_up];
    repeat match goal with IH : _ = _ /\ _ |- _ => destruct IH as (-> & ? & ?) end; tauto.
Qed.

Corollary paired_encloses ends X : encloses_or_gives_up input ends X ->
  encloses_or_gives_up input (paired (fst ends), paired (snd ends)) X.
Proof.
  unfold encloses_or_gives_up, encloses. cbn [fst snd].
  destruct (paired_repeats (fst ends)) as (-> & ?), (paired_repeats (snd ends)) as (-> & ?). tauto.
Qed.

End Pairing.
